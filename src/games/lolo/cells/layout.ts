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
const CROPPED_PITCH: Size = { width: 4, height: 2 };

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
export function previewLattice(card: Size, tiles: Size): Lattice {
  const pitch = pitchToFit(tiles, { width: card.width + 1, height: card.height });
  if (pitch) return new Lattice(tiles, pitch, { x: 0, y: 0, width: card.width, height: card.height });
  const { height } = boardSize(tiles, CROPPED_PITCH);
  return new Lattice(tiles, CROPPED_PITCH, { x: 0, y: card.height - height, width: card.width, height });
}
