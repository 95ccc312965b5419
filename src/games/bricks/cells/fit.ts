// The whole board on the surface of play.

import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { Size } from '../../../engine/geometry.ts';
import { WALL_THICKNESS } from '../rules/board.ts';
import { type Board, Projection, wholeSteps } from './projection.ts';

/** How much a board may be stretched one way, to make more use of the surface. */
const MAX_STRETCH = 1.5;
/** How much thinner or thicker than a row of bricks a row of air may be, before the ball's path looks bent. */
const MAX_SQUEEZE = 2;

/** The rows of the board where bricks may stand. */
export interface BrickRows {
  readonly top: number;
  readonly count: number;
}

/** The whole board but its top wall, as large as fits, and standing at the foot of the surface. */
export function fitBoard(board: Board, surface: Size, bricks?: BrickRows): Projection {
  const roomAcross = surface.width / board.width;
  const roomDown = (surface.height * DOTS_PER_CELL) / (board.height - WALL_THICKNESS);
  const tallest = roomAcross * MAX_STRETCH * DOTS_PER_CELL;
  const down = wholeSteps(Math.min(roomDown, tallest));
  const even = fitEvenly(board, surface, down);
  if (!bricks || down % DOTS_PER_CELL === 0) return even;

  // A brick's mark is a character, so it needs a brick of whole cells. The air makes up the difference.
  const thicker = Math.ceil(down / DOTS_PER_CELL) * DOTS_PER_CELL;
  const thinner = thicker - DOTS_PER_CELL;
  const fitAt = (rowDots: number): Projection | undefined =>
    fitAroundBricks(board, surface, bricks, rowDots, tallest);
  return fitAt(thicker) ?? (thinner > 0 ? fitAt(thinner) : undefined) ?? even;
}

function fitAcross(board: Board, surface: Size, down: number): { across: number; left: number } {
  const widest = Math.min(surface.width / board.width, (down / DOTS_PER_CELL) * MAX_STRETCH);
  const across = wholeSteps(widest * board.brickLength) / board.brickLength;
  return { across, left: Math.floor((surface.width - board.width * across) / 2) };
}

function fitEvenly(board: Board, surface: Size, down: number): Projection {
  const { across, left } = fitAcross(board, surface, down);
  // The paddle is drawn in characters, so it must begin on a whole cell.
  const lowest = Math.floor(surface.height - ((board.height - board.paddleRow) * down) / DOTS_PER_CELL);
  const highest = Math.ceil(((board.paddleRow - WALL_THICKNESS) * down) / DOTS_PER_CELL);
  const paddleCell = Math.min(Math.max(lowest, highest), surface.height - 1);
  const paddle = { row: board.paddleRow, dot: paddleCell * DOTS_PER_CELL, down };
  return new Projection(board, { across, down }, left, [paddle]);
}

/** Gives each row of bricks `down` dots, and the air over and under them the rest; or nothing, if too few or too many. */
function fitAroundBricks(
  board: Board,
  surface: Size,
  bricks: BrickRows,
  down: number,
  tallest: number,
): Projection | undefined {
  const rows = board.paddleRow - WALL_THICKNESS;
  // The last row of cells is left to the host's hints.
  const paddleDot = (surface.height - 1) * DOTS_PER_CELL - down;
  const ceilingDot = Math.max(0, paddleDot - toWholeCells(rows * tallest));
  const airDown = (paddleDot - ceilingDot - bricks.count * down) / (rows - bricks.count);
  const isBent = airDown * MAX_SQUEEZE < down || airDown > down * MAX_SQUEEZE;
  if (bricks.count >= rows || isBent) return undefined;

  const top = Math.min(bricks.top, board.paddleRow - bricks.count);
  const bottom = top + bricks.count;
  const topDot = ceilingDot + toWholeCells((top - WALL_THICKNESS) * airDown);
  const bottomDot = topDot + bricks.count * down;
  const { across, left } = fitAcross(board, surface, down);
  return new Projection(board, { across, down }, left, [
    { row: WALL_THICKNESS, dot: ceilingDot, down: (topDot - ceilingDot) / (top - WALL_THICKNESS) },
    { row: top, dot: topDot, down },
    { row: bottom, dot: bottomDot, down: (paddleDot - bottomDot) / (board.paddleRow - bottom) },
    { row: board.paddleRow, dot: paddleDot, down },
  ]);
}

function toWholeCells(dots: number): number {
  return Math.round(dots / DOTS_PER_CELL) * DOTS_PER_CELL;
}
