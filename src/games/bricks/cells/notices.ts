// How the field warns that the bricks are coming down.
import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { AMBER, CORAL } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

const WARNING_TICKS = ticksIn(3);
/** Where rows come quickly, the warning keeps to this share of the wait, or it would never stop. */
const MAX_WARNING_SHARE = 0.3;
/** With bricks this many rows from the paddle's, the line they must not reach is drawn. */
const DANGER_ROWS = 4;

function descends({ ufo, descentTotal }: BricksState): boolean {
  return !ufo && descentTotal > 0;
}

export function isInDanger(state: BricksState, airRow: number): boolean {
  return descends(state) && state.paddle.y - airRow < DANGER_ROWS;
}

/** Arrows under the lowest brick of each column, for the last seconds before a descent. */
export function drawDescentWarning(scene: Scene, state: BricksState, bricks: readonly Brick[]): void {
  const warningTicks = Math.min(WARNING_TICKS, state.descentTotal * MAX_WARNING_SHARE);
  const isDue = descends(state) && state.hasLaunched && state.descentTicks <= warningTicks;
  if (!isDue || state.phase === 'cleared' || !isBlinkOn(scene)) return;
  const seen = bricks.filter(({ kind }) => !BRICKS[kind].hides);
  const lowest = new Map(seen.map((brick) => [brick.column, brick]));
  for (const brick of lowest.values()) {
    const { x } = scene.projection.cellOf(centreOf(brick));
    const ink = isInDanger(state, brick.y + 1) ? CORAL : AMBER;
    scene.surface.put(x, Math.ceil(scene.projection.y(brick.y + 1) / DOTS_PER_CELL), '▼', ink);
  }
}

export function drawDangerLine(scene: Scene, { paddle }: BricksState): void {
  const { x, width } = interiorOf(scene);
  scene.surface.text(x, scene.projection.cellOf(paddle).y, '╌'.repeat(width), CORAL);
}
