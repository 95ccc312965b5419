// The board is measured in character cells from its top left corner, walls included.
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import type { Config } from './config.ts';

/** A row looks as long as this many columns. */
export const CELL_ASPECT = 2;
/** The walls are the top row and the two outer columns. The bottom is open. */
export const WALL_THICKNESS = 1;
export const LAYOUT_TOP_ROW = 2;
/** Empty rows between the lowest brick and the paddle, for the ball to be served in. */
export const SERVING_ROWS = 2;
/** Between a set's grid and the paddle. */
export const CLEAR_ROWS = 3;

export const BALL_SIZE: Readonly<Size> = { width: 1.25, height: 1.25 / CELL_ASPECT };
export const CAPSULE_SIZE: Readonly<Size> = { width: 4, height: 1 };
export const BOMB_SIZE: Readonly<Size> = { width: 1.5, height: 1 };
export const UFO_SIZE: Readonly<Size> = { width: 19, height: 4 };

export function paddleRow(config: Config): number {
  return config.height - config.paddle_bottom_padding;
}

/** Nothing grows lower than this. On a set's board it is the last row of the grid. */
export function lowestGrowingRow(config: Config): number {
  return paddleRow(config) - 1 - CLEAR_ROWS;
}

/** Where the Floor's top face is. */
export function floorRow(config: Config): number {
  return paddleRow(config) + 1;
}

export function shieldRow(config: Config): number {
  return config.ufo_padding + UFO_SIZE.height;
}

/** Its centre's `x`, for code that runs every tick. */
export function middleOf({ x, width }: Box): number {
  return x + width / 2;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
