// The powers that change the whole field: the Floor, Darkness and Gold Rush.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { Colour } from '../../../draw/colour.ts';
import { STEEL } from '../../../draw/palette.ts';
import { POWER_COLOURS } from '../look.ts';
import { CELL_ASPECT, centreOf, floorRow } from '../rules/board.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { isShowing } from './showing.ts';
import { interiorOf } from './walls.ts';

export const NIGHT = 0x04050c;
/** How far a ball lights the dark, in columns. */
const LANTERN_REACH = 8;

/** Along the foot of the paddle's row, for the row under it may be the host's. */
export function drawFloor(scene: Scene, state: BricksState): void {
  if (!isShowing(scene, state, 'floor')) return;
  const { x, width } = interiorOf(scene);
  const row = Math.round(scene.projection.y(floorRow(state.config)) / DOTS_PER_CELL) - 1;
  scene.surface.text(x, row, '▃'.repeat(width), POWER_COLOURS.floor);
}

/** Light falls on whole bricks, so a moving ball changes few cells. */
export function bricksInSight({ active, balls }: BricksState, bricks: readonly Brick[]): readonly Brick[] {
  if (!active.dark) return bricks;
  return bricks.filter((brick) => {
    const { x, y } = centreOf(brick);
    return balls.some((ball) => Math.hypot(ball.x - x, (ball.y - y) * CELL_ASPECT) < LANTERN_REACH);
  });
}

export function wallColour({ active }: BricksState): Colour {
  return active.gold ? POWER_COLOURS.gold : STEEL;
}
