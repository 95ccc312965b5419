import { clamp } from '../../../engine/geometry.ts';
import { chance, pick } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { CAPSULE_SIZE, centreOf, middleOf, WALL_THICKNESS } from './board.ts';
import { collect } from './collecting.ts';
import type { Config } from './config.ts';
import type { Emit } from './events.ts';
import { levelOf } from './levels.ts';
import { isPaddleGone, landsOn } from './paddle.ts';
import { POWER_UPS } from './power-ups.ts';
import type { Brick, BricksState, Capsule, PowerId } from './state.ts';

const SIDE_MARGIN = WALL_THICKNESS + CAPSULE_SIZE.width / 2;
const TOP_MARGIN = WALL_THICKNESS + CAPSULE_SIZE.height / 2;
/** In columns a tick. */
const MAGNET_PULL = 24 / TICKS_PER_SECOND;
const GOLD: PowerId = 'points-1000';

function toss(state: BricksState, brick: Brick, power: PowerId, drift: number, emit: Emit): void {
  const { x, y } = centreOf(brick);
  state.capsules.push({ power, x, y, vx: drift, vy: 0 - state.config.powerup_toss / TICKS_PER_SECOND });
  emit({ type: 'power-drop', x, y, power });
}

/** A bonus that was placed in a brick comes straight down, where its author meant it to. */
export function dropFrom(state: BricksState, brick: Brick, drift: number, emit: Emit): void {
  const { random } = state;
  const { drops } = levelOf(state);
  if (brick.bonus) toss(state, brick, brick.bonus, 0, emit);
  else if (state.active.gold) toss(state, brick, GOLD, 0, emit);
  else if (drops && chance(random, drops.chance)) toss(state, brick, pick(random, drops.powers), drift, emit);
}

/** One tick along its parabola. */
export function tumble(config: Config, capsule: Capsule): void {
  capsule.vy += config.powerup_gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND);
  capsule.x += capsule.vx;
  capsule.y = Math.max(TOP_MARGIN, capsule.y + capsule.vy);
  const right = config.width - SIDE_MARGIN;
  if (capsule.x < SIDE_MARGIN) {
    capsule.x = SIDE_MARGIN;
    capsule.vx = Math.abs(capsule.vx);
  } else if (capsule.x > right) {
    capsule.x = right;
    capsule.vx = 0 - Math.abs(capsule.vx);
  }
}

function attract({ active, paddle }: BricksState, capsule: Capsule): void {
  const isBad = POWER_UPS[capsule.power].tone === 'bad';
  if (!(isBad ? active['magnet-bad'] : active['magnet-good'])) return;
  capsule.vx = 0;
  capsule.x += clamp(middleOf(paddle) - capsule.x, -MAGNET_PULL, MAGNET_PULL);
}

function remove(state: BricksState, capsule: Capsule): void {
  state.capsules = state.capsules.filter((other) => other !== capsule);
}

export function moveCapsules(state: BricksState, emit: Emit): void {
  if (state.capsules.length === 0) return;
  const { config, paddle, active } = state;
  const bottom = config.height + CAPSULE_SIZE.height / 2;
  const hasMagnet = active['magnet-good'] || active['magnet-bad'];
  for (const capsule of state.capsules) {
    if (hasMagnet) attract(state, capsule);
    tumble(config, capsule);
    const isCaught = landsOn(paddle, capsule, CAPSULE_SIZE, capsule.vy) && !isPaddleGone(state);
    if (isCaught || capsule.y > bottom) remove(state, capsule);
    if (isCaught) collect(state, capsule.power, { x: capsule.x, y: paddle.y }, emit);
    // A Joker leaves none in the air.
    if (state.capsules.length === 0) return;
  }
}
