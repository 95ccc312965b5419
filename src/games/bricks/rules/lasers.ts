import type { Point } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/time.ts';
import { WALL_THICKNESS } from './board.ts';
import { shootBoss } from './bosses/fight.ts';
import { strikeBrick } from './damage.ts';
import type { Emit } from './events.ts';
import type { BricksState } from './state.ts';
import { columnAt } from './wall.ts';

/** A cannon stands in the middle of the paddle's end cell. */
const CANNON_INSET = 0.5;

function fire(state: BricksState, emit: Emit): void {
  const { x, y, width } = state.paddle;
  const left = x + CANNON_INSET;
  const right = x + width - CANNON_INSET;
  state.bolts.push({ x: left, y }, { x: right, y });
  state.reloadTicks = ticksIn(state.config.fire_delay);
  emit({ type: 'fire', left, right, y });
}

/** Returns whether the bolt flies on. */
function climb(state: BricksState, bolt: Point, emit: Emit): boolean {
  const { config, wall, boss } = state;
  const rows = config.laser_speed / TICKS_PER_SECOND;
  if (boss && shootBoss(state, boss, bolt, rows, emit)) return false;
  const column = columnAt(config, wall, bolt.x);
  const firstRow = Math.min(Math.floor(bolt.y), wall.depth - 1);
  bolt.y -= rows;
  for (let row = firstRow; row >= Math.floor(bolt.y); row--) {
    const brick = wall.rows[row]?.[column];
    if (!brick) continue;
    strikeBrick(state, brick, { x: bolt.x, y: brick.y + brick.height, cause: 'laser', drift: 0 }, emit);
    return false;
  }
  return bolt.y > WALL_THICKNESS;
}

function spend(state: BricksState, bolt: Point): void {
  state.bolts = state.bolts.filter((other) => other !== bolt);
}

export function workLasers(state: BricksState, isFiring: boolean, emit: Emit): void {
  if (state.reloadTicks > 0) state.reloadTicks -= 1;
  if (isFiring && state.reloadTicks === 0 && state.active.L) fire(state, emit);
  if (state.bolts.length === 0) return;
  for (const bolt of state.bolts) if (!climb(state, bolt, emit)) spend(state, bolt);
}
