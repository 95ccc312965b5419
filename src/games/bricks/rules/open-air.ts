// Most ticks, a ball is near nothing. Finding that out from plain numbers spares the search for what it meets.
import { BALL_SIZE, CELL_ASPECT, WALL_THICKNESS } from './board.ts';
import type { Ball, BricksState } from './state.ts';
import { columnAt } from './wall.ts';

/** From a ball's centre: a little past its edge. */
const REACH_X = BALL_SIZE.width * 0.52;
const REACH_Y = BALL_SIZE.height * 0.52;

function hasBrickIn(state: BricksState, left: number, top: number, right: number, bottom: number): boolean {
  const { config, wall } = state;
  if (top >= wall.depth) return false;
  const firstColumn = columnAt(config, wall, left);
  const lastColumn = columnAt(config, wall, right);
  for (let row = Math.floor(top); row <= bottom; row++) {
    const cells = wall.rows[row];
    for (let column = firstColumn; cells && column <= lastColumn; column++) if (cells[column]) return true;
  }
  return false;
}

function hasEnemyIn(
  { ufo, boss }: BricksState,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  if (ufo) return left < ufo.x + ufo.width && right > ufo.x && top < ufo.y + ufo.height && bottom > ufo.y;
  if (!boss) return false;
  for (const { x, y, radius } of boss.parts) {
    const rows = radius / CELL_ASPECT;
    if (left < x + radius && right > x - radius && top < y + rows && bottom > y - rows) return true;
  }
  return false;
}

/** Whether a move, in cells, keeps a ball clear of everything. It may say no of one that only comes near. */
export function isOpenAir(state: BricksState, ball: Ball, across: number, down: number): boolean {
  const left = ball.x + Math.min(0, across) - REACH_X;
  const right = ball.x + Math.max(0, across) + REACH_X;
  const top = ball.y + Math.min(0, down) - REACH_Y;
  const bottom = ball.y + Math.max(0, down) + REACH_Y;
  const isInCourt =
    left > WALL_THICKNESS &&
    right < state.config.width - WALL_THICKNESS &&
    top > WALL_THICKNESS &&
    bottom < state.paddle.y;
  return (
    isInCourt && !hasBrickIn(state, left, top, right, bottom) && !hasEnemyIn(state, left, top, right, bottom)
  );
}
