import type { Box } from '../../engine/geometry.ts';
import { mix } from '../colour.ts';
import { GHOST_COLOUR, GHOST_NAME } from '../ghost.ts';
import { CLEAR, type Grid } from '../letter-grid.ts';
import { INK } from '../palette.ts';
import { DOTS_PER_CELL } from './dots.ts';
import type { CellSurface } from './surface.ts';

/** By a bit for a cell's upper dot and one for its lower. No live actor is stippled, so it needs no colour. */
const STIPPLES = " '.:";
/** How far the ground is tinted, for each dot of a cell. */
const MIST_PER_DOT = 0.17;

export const GHOST_LABEL = GHOST_NAME.toLowerCase();

/** A sprite's shape, stretched to a box of dots, as a mist that the ground shows through. */
export function drawGhostShape(surface: CellSurface, picture: Grid, box: Box): void {
  const dotAt = (x: number, y: number): number => {
    const letters = picture.rows[Math.floor(((y - box.y + 0.5) * picture.height) / box.height)];
    const letter = letters?.[Math.floor(((x - box.x + 0.5) * picture.width) / box.width)] ?? CLEAR;
    return letter === CLEAR ? 0 : 1;
  };
  for (let y = Math.floor(box.y / DOTS_PER_CELL); y * DOTS_PER_CELL < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const [upper, lower] = [dotAt(x, y * DOTS_PER_CELL), dotAt(x, y * DOTS_PER_CELL + 1)];
      if (upper + lower === 0) continue;
      const cell = surface.region({ x, y, width: 1, height: 1 });
      cell.recolour((colour) => mix(colour, GHOST_COLOUR, (upper + lower) * MIST_PER_DOT));
      cell.put(0, 0, STIPPLES.charAt(upper + 2 * lower), GHOST_COLOUR);
    }
  }
}

/** On the row above a box of dots. */
export function labelGhost(surface: CellSurface, { x, y, width }: Box): void {
  const left = x + ((width - GHOST_LABEL.length) >> 1);
  surface.text(left, Math.floor(y / DOTS_PER_CELL) - 1, GHOST_LABEL, GHOST_COLOUR, INK);
}
