// Where a board's tiles lie among the cells.
import type { Box, Point, Size } from '../../../engine/geometry.ts';

/** Room for a shape and two digits. So narrow a tile cannot spare a column for a gap. */
const NARROWEST_COLUMNS = 3;
/** For tiles of one row. They have no gaps above and below, so gaps beside them would make stripes. */
const FLAT_COLUMNS = 5;
const TALLEST_ROWS = 7;
const COLUMNS_PER_ROW = 2;
/** From this height, a tile's gap is above it, which puts its label in the middle of its face. */
export const TALL_ROWS = 3;
export const SMALLEST_PITCH: Size = { width: NARROWEST_COLUMNS, height: 1 };

/** The cells from one tile to the next: the most with which so many tiles fit the room, if any do. */
export function pitchToFit(tiles: Size, room: Size): Size | undefined {
  const across = Math.floor(room.width / tiles.width);
  const down = Math.floor(room.height / tiles.height);
  if (across < NARROWEST_COLUMNS || down < 1) return undefined;
  // Less its gap, an even pitch leaves a face with a middle column for the shape.
  const widest = Math.max(NARROWEST_COLUMNS, across - (across % 2));
  const height = Math.min(down, Math.ceil(widest / COLUMNS_PER_ROW), TALLEST_ROWS);
  if (height === 1) return { width: Math.min(across, FLAT_COLUMNS), height };
  return { width: Math.min(widest, COLUMNS_PER_ROW * (height + 1)), height };
}

/** A flat or odd pitch is all face. */
function gapOf({ width, height }: Size): number {
  return height === 1 ? 0 : 1 - (width % 2);
}

export function boardSize(tiles: Size, pitch: Size): Size {
  return { width: tiles.width * pitch.width - gapOf(pitch), height: tiles.height * pitch.height };
}

export class Lattice {
  /** Columns between two tiles. */
  readonly gap: number;
  /** The whole board, in cells. It overhangs a surface that is too small for it. */
  readonly box: Box;

  /** In the middle of the room. */
  constructor(
    tiles: Size,
    readonly pitch: Size,
    room: Box,
  ) {
    const { width, height } = boardSize(tiles, pitch);
    const x = room.x + ((room.width - width) >> 1);
    const y = room.y + ((room.height - height) >> 1);
    this.gap = gapOf(pitch);
    this.box = { x, y, width, height };
  }

  /** The cells of the tile at a column `x` and a row `y`, which may be fractions. */
  faceAt({ x, y }: Point): Box {
    const { box, pitch } = this;
    return {
      x: box.x + Math.round(x * pitch.width),
      y: box.y + Math.round(y * pitch.height),
      width: pitch.width - this.gap,
      height: pitch.height,
    };
  }

  /** The cell in the middle of that tile's label. */
  centreAt(place: Point): Point {
    return middleOf(this.faceAt(place));
  }

  /** From cells to tiles. A gap belongs to the tile on its left, so that no click on the board is lost. */
  locate({ x, y }: Point): Point {
    return { x: (x - this.box.x) / this.pitch.width, y: (y - this.box.y) / this.pitch.height };
  }
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + (width >> 1), y: y + (height < TALL_ROWS ? 0 : height >> 1) };
}
