// The art has units of its own, in which a tile is 76 across and the first one's corner is the origin.
import { type Box, clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { columnsOf, type Grid, type Position } from '../rules/grid.ts';
import type { LoloState } from '../rules/state.ts';

export const CELL = 76;
/** At the size it has over a board of six columns. */
export const STRIP: Size = { width: 484, height: 60 };

const FRAME = { side: 14, bottom: 17 };
const WELL = { side: 7, bottom: 10 };
/** Around everything: room for the tray's shadow and for a shake. */
const MARGIN = 8;
const STRIP_GAP = 10;
/** A board of a few tiles is shown no larger than one of four. */
const LEAST_SIDE = 4 * CELL + 2 * FRAME.side;
/** A strip is at least this share of the tray's height across, so that it stays legible over a narrow board. */
const LEAST_STRIP_SHARE = 0.8;
/** Lettering keeps its size against the tiles on boards up to so many tiles across. */
const USUAL_SIDE = 7;

export interface Layout {
  /** In tiles. */
  readonly board: Size;
  /** The hollow that the tiles lie in. */
  readonly well: Box;
  /** All that lies below the top of the well: where a moving tile can be seen. */
  readonly chute: Box;
  /** Its top left corner, and how much larger it is than `STRIP`. */
  readonly strip: Readonly<Point & { zoom: number }>;
  readonly field: Box;
  /** How much larger lettering over the board is than usual. */
  readonly zoom: number;
}

/** The middle of the tile at a column and a row. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

/** The column and row of a tile that has its middle at this place. */
export function tileUnder({ x, y }: Point): Point {
  return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
}

export function cellOf({ row, col }: Position): Point {
  return { x: col, y: row };
}

export function placeOf(position: Position): Point {
  return centreOf(cellOf(position));
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function framed({ width, height }: Size, { side, bottom }: typeof FRAME): Box {
  return { x: -side, y: -side, width: width * CELL + 2 * side, height: height * CELL + side + bottom };
}

export function trayOf(board: Size): Box {
  return framed(board, FRAME);
}

export function wellOf(board: Size): Box {
  return framed(board, WELL);
}

function sizeOf(grid: Grid): Size {
  return { width: columnsOf(grid), height: grid.length };
}

export function layOut(board: Size, hasStrip: boolean): Layout {
  const tray = trayOf(board);
  const well = wellOf(board);
  const middle = middleOf(tray);
  const width = Math.max(tray.width, LEAST_SIDE, hasStrip ? tray.height * LEAST_STRIP_SHARE : 0);
  const stripZoom = width / STRIP.width;
  const headroom = hasStrip ? (STRIP.height + STRIP_GAP) * stripZoom : 0;
  const height = Math.max(tray.height + headroom, LEAST_SIDE);
  const left = middle.x - width / 2;
  return {
    board,
    well,
    chute: { x: left - MARGIN, y: well.y, width: width + 2 * MARGIN, height },
    strip: { x: left, y: tray.y - headroom, zoom: stripZoom },
    field: {
      x: left - MARGIN,
      y: middle.y - (headroom + height) / 2 - MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    },
    zoom: Math.max(1, board.width / USUAL_SIDE, board.height / USUAL_SIDE),
  };
}

/** Moves a place as far as it must for a sprite with these bounds to show whole. */
export function keptInField({ field }: Layout, bounds: Box, { x, y }: Point): Point {
  const left = field.x - bounds.x;
  const top = field.y - bounds.y;
  return {
    x: clamp(x, left, left + field.width - bounds.width),
    y: clamp(y, top, top + field.height - bounds.height),
  };
}

export function layoutOf({ grid, limit, objectives, players }: LoloState): Layout {
  return layOut(sizeOf(grid), limit !== null || objectives.length > 0 || players.length > 1);
}
