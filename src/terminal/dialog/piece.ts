import type { CellSurface } from '../../draw/cells/surface.ts';

/** A block of a dialog, measured for the width that it will be given. */
export interface Piece {
  readonly height: number;
  /** Whether it takes any rows that the dialog has to spare. */
  readonly grows?: boolean;
  /** Pieces of one run, such as the lines of a menu, have no blank row between them. */
  readonly run?: string;
  /** The controls in it, so that it can be scrolled to when one takes the focus. */
  readonly ids?: readonly string[];
  /** The row to keep in view while it has the focus, where that is not all of it. */
  readonly focusRows?: { readonly top: number; readonly height: number };
  draw(surface: CellSurface): void;
}

export interface Placed {
  readonly piece: Piece;
  readonly top: number;
  readonly height: number;
}

/** From top to bottom. Blank rows go between pieces, unless the column fits in `room` only without them. */
export function stack(pieces: readonly Piece[], room: number): Placed[] {
  const airy = place(pieces, 1);
  const tight = place(pieces, 0);
  return heightOf(airy) > room && heightOf(tight) <= room ? tight : airy;
}

/** The same column, with any rows short of `room` given to the piece that grows. */
export function stretch(column: readonly Placed[], room: number): Placed[] {
  const spare = Math.max(0, room - heightOf(column));
  const grower = column.findIndex(({ piece }) => piece.grows);
  if (grower < 0) return [...column];
  return column.map((placed, index) => ({
    ...placed,
    top: placed.top + (index > grower ? spare : 0),
    height: placed.height + (index === grower ? spare : 0),
  }));
}

export function heightOf(column: readonly Placed[]): number {
  const last = column.at(-1);
  return last ? last.top + last.height : 0;
}

function place(pieces: readonly Piece[], gap: number): Placed[] {
  let bottom = 0;
  return pieces.map((piece, index) => {
    const isJoined = index === 0 || (piece.run !== undefined && piece.run === pieces[index - 1]?.run);
    const top = bottom + (isJoined ? 0 : gap);
    bottom = top + piece.height;
    return { piece, top, height: piece.height };
  });
}
