// How the field is shared out between the board, the line above it and the panels beside it.
import type { Box, Size } from '../../../engine/geometry.ts';
import { boardSize, Lattice, pitchToFit, SMALLEST_PITCH } from './lattice.ts';

/** What the frame and the air inside it add to the board. */
const FRAME: Size = { width: 4, height: 2 };
const SIDE: Size = { width: 25, height: 21 };
const GUTTER_COLUMNS = 1;
/** The line above the board is as wide as the frame, but no narrower than this. */
const HEADER_COLUMNS = 51;
/** Tiles that are still big enough to enjoy, for a card that cannot hold the whole board. */
const CROPPED_PITCHES = { narrow: { width: 4, height: 2 }, wide: { width: 6, height: 2 } };
/** On a lower card, a few real tiles look better than a whole board of slivers. */
const WHOLE_PREVIEW_ROWS = 10;

export interface Layout {
  readonly lattice: Lattice;
  readonly frame: Box;
  readonly header: Box;
  /** Nothing where the board needs every column. */
  readonly side: Box | undefined;
}

export function layOut(field: Size, tiles: Size, hasHeader: boolean): Layout {
  const headerRows = hasHeader ? 1 : 0;
  const pitchBeside = (takenColumns: number): Size | undefined =>
    pitchToFit(tiles, {
      width: field.width - takenColumns - FRAME.width,
      height: field.height - headerRows - FRAME.height,
    });
  const sharedPitch = pitchBeside(SIDE.width + 2 * GUTTER_COLUMNS);
  const pitch = sharedPitch ?? pitchBeside(0) ?? SMALLEST_PITCH;
  const sideColumns = sharedPitch ? SIDE.width + 2 * GUTTER_COLUMNS : 0;

  const board = boardSize(tiles, pitch);
  const width = board.width + FRAME.width;
  const height = board.height + FRAME.height;
  const mainColumns = Math.min(Math.max(width, HEADER_COLUMNS), field.width - sideColumns);
  const left = (field.width - mainColumns - sideColumns + 1) >> 1;
  const top = (field.height - height + headerRows + 1) >> 1;
  const frame = { x: left + ((mainColumns - width) >> 1), y: top, width, height };
  const side = { ...SIDE, x: left + mainColumns + GUTTER_COLUMNS, y: (field.height - SIDE.height) >> 1 };
  return {
    lattice: new Lattice(tiles, pitch, frame),
    frame,
    header: { x: left + 1, y: top - 1, width: mainColumns - 2, height: headerRows },
    side: sharedPitch && side,
  };
}

/** The whole board where it fits. Otherwise its bottom middle, where most of the falling ends. */
export function previewLattice({ width, height }: Size, tiles: Size): Lattice {
  // The last column of tiles needs no gap after it.
  const across = width + 1;
  const pitch = pitchToFit(tiles, { width: across, height });
  if (pitch && height >= WHOLE_PREVIEW_ROWS) return new Lattice(tiles, pitch, { x: 0, y: 0, width, height });
  const cropped =
    tiles.width * CROPPED_PITCHES.wide.width <= across ? CROPPED_PITCHES.wide : CROPPED_PITCHES.narrow;
  const rows = boardSize(tiles, cropped).height;
  return new Lattice(tiles, cropped, { x: 0, y: height - rows, width, height: rows });
}
