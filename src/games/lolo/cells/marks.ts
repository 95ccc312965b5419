// The signs either side of a tile's label. They say without colour what its paint says with it.
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, INK, WHITE } from '../../../draw/palette.ts';
import type { Box } from '../../../engine/geometry.ts';
import { middleOf } from './lattice.ts';
import type { Paint } from './paint.ts';

export const MARK_COLUMNS = 2;

export type CursorStanding = 'chosen' | 'doomed';

interface Marks {
  readonly pair: string;
  readonly ink: Colour;
  readonly paper: Colour;
}

/** Light on dark, so that they notch the tile even where all lit tiles look alike. */
const CURSORS: Readonly<Record<CursorStanding, Marks>> = {
  chosen: { pair: '►◄', ink: WHITE, paper: INK },
  doomed: { pair: '××', ink: AMBER, paper: INK },
};

function flank(surface: CellSurface, face: Box, columns: number, { pair, ink, paper }: Marks): void {
  const { x, y } = middleOf(face);
  const start = x - (columns >> 1);
  surface.put(start - 1, y, pair.charAt(0), ink, paper);
  surface.put(start + columns, y, pair.charAt(1), ink, paper);
}

/** At the tile's edges, or beyond them if its label is that long. */
export function markCursor(
  surface: CellSurface,
  face: Box,
  standing: CursorStanding,
  labelColumns = 0,
): void {
  flank(surface, face, Math.max(labelColumns, face.width - MARK_COLUMNS), CURSORS[standing]);
}

/** Left out where the label needs the room. */
export function markGroupMember(surface: CellSurface, face: Box, paint: Paint, labelColumns: number): void {
  if (labelColumns + MARK_COLUMNS > face.width) return;
  flank(surface, face, labelColumns, { pair: '()', ink: paint.ink, paper: paint.face });
}
