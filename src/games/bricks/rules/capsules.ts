import type { Point } from '../../../engine/geometry.ts';
import { applyPowerUp } from '../../../engine/power-ups.ts';
import { chance, pick } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { CAPSULE_SIZE, WALL_THICKNESS } from './board.ts';
import type { Config } from './config.ts';
import type { Emit } from './events.ts';
import { landsOn } from './paddle.ts';
import { CLASSIC_POWERS, POWER_UPS } from './power-ups.ts';
import type { BricksState, Capsule } from './state.ts';

const SIDE_MARGIN = WALL_THICKNESS + CAPSULE_SIZE.width / 2;
const TOP_MARGIN = WALL_THICKNESS + CAPSULE_SIZE.height / 2;

export function maybeDropCapsule(state: BricksState, { x, y }: Point, drift: number, emit: Emit): void {
  const { random, config } = state;
  if (state.ufo || !chance(random, config.powerup_prob)) return;
  const power = pick(random, CLASSIC_POWERS);
  state.capsules.push({ power, x, y, vx: drift, vy: 0 - config.powerup_toss / TICKS_PER_SECOND });
  emit({ type: 'power-drop', x, y, power });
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

export function moveCapsules(state: BricksState, emit: Emit): void {
  const bottom = state.config.height + CAPSULE_SIZE.height / 2;
  for (const capsule of state.capsules) {
    tumble(state.config, capsule);
    if (landsOn(state.paddle, capsule, CAPSULE_SIZE, capsule.vy)) {
      applyPowerUp(POWER_UPS, state, capsule.power);
      emit({ type: 'power-collect', x: capsule.x, y: state.paddle.y, power: capsule.power });
    } else if (capsule.y <= bottom) {
      continue;
    }
    state.capsules = state.capsules.filter((other) => other !== capsule);
  }
}
