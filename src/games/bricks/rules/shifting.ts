// Moves the whole wall.
import { WALL_THICKNESS } from './board.ts';
import type { Wall } from './state.ts';
import { bricksOf } from './wall.ts';

/** Rows that leave at one end are empty, and come round to the other. */
function shift(wall: Wall, rowsDown: number): void {
  const bricks = bricksOf(wall);
  for (const brick of bricks) brick.y += rowsDown;
  const { rows } = wall;
  if (rowsDown > 0) rows.unshift(...rows.splice(-rowsDown));
  else rows.push(...rows.splice(0, -rowsDown));
  wall.depth = bricks.length > 0 ? wall.depth + rowsDown : 0;
  wall.descents += rowsDown;
  wall.edits += 1;
}

export function lowerWall(wall: Wall): void {
  shift(wall, 1);
}

/** Undoes the descents, as far as what has grown above allows. */
export function raiseWall(wall: Wall): void {
  const highest = bricksOf(wall)[0]?.y ?? Infinity;
  shift(wall, -Math.min(wall.descents, highest - WALL_THICKNESS));
}
