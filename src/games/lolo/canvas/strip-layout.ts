// Where things lie in the strip, in its own units.
import type { Box, Point } from '../../../engine/geometry.ts';
import { STRIP } from './field.ts';
import { GOAL } from './sprites/strip.ts';

export const PANEL_GAP = 10;
export const COUNTER_WIDTH = 100;
/** Of the panel beside the counter. */
export const MAIN_WIDTH = STRIP.width - PANEL_GAP - COUNTER_WIDTH;
export const SEAT_WIDTH = (MAIN_WIDTH - PANEL_GAP) / 2;

const SHELF: Box = { x: 76, y: 4, width: MAIN_WIDTH - 82, height: STRIP.height - 8 };
const GOAL_PITCH = { x: GOAL.width + 8, y: GOAL.height + 8 };
const SHELF_ROWS = [1, 2, 3];

/** Where one of so many goals stands. They take as many rows as leaves them largest. */
export function goalSlot(index: number, count: number): Point & { readonly scale: number } {
  const shelvings = SHELF_ROWS.map((rows) => {
    const columns = Math.ceil(count / rows);
    const scale = Math.min(1, SHELF.width / (columns * GOAL_PITCH.x), SHELF.height / (rows * GOAL_PITCH.y));
    return { rows, columns, scale };
  });
  const { rows, columns, scale } = shelvings.reduce((best, other) =>
    other.scale > best.scale ? other : best,
  );
  return {
    x: SHELF.x + SHELF.width / 2 + ((index % columns) - (columns - 1) / 2) * GOAL_PITCH.x * scale,
    y: SHELF.y + SHELF.height / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * GOAL_PITCH.y * scale,
    scale,
  };
}
