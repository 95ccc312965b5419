// The art has units of its own, as long across as down, in which a brick is 70 by 28.
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { CELL_ASPECT } from '../rules/board.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';

export const COLUMN = 14;
export const ROW = COLUMN * CELL_ASPECT;

export function toArt({ x, y }: Point): Point {
  return { x: x * COLUMN, y: y * ROW };
}

export function toCells({ x, y }: Point): Point {
  return { x: x / COLUMN, y: y / ROW };
}

/** The whole of a board, walls included. */
export function fieldOf(board: Size): Box {
  return { x: 0, y: 0, width: board.width * COLUMN, height: board.height * ROW };
}

/** How much larger a field is than the usual one. Scenery and lettering grow with it; actors do not. */
export function zoomOf(field: Size): number {
  const usual = fieldOf(DEFAULT_CONFIG);
  return Math.min(field.width / usual.width, field.height / usual.height);
}
