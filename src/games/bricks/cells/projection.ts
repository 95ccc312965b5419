// Where the board lies on a surface. Places there are in columns across and in dots down.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { type Box, clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { WALL_THICKNESS } from '../rules/board.ts';

/** A narrower brick has no room for its mark. */
const MIN_PREVIEW_BRICK_COLUMNS = 3;
/** The most of a preview's height that goes to the bricks. The rest is for the ball's flight. */
const PREVIEW_BRICK_SHARE = 0.62;
/** Makes edges that fall on exactly half a column all round the same way. */
const TIE_BREAK = 1e-6;

/** In board cells. */
export interface Board extends Readonly<Size> {
  readonly brickLength: number;
  readonly paddleRow: number;
}

interface Scale {
  /** Columns to a column of the board. */
  readonly across: number;
  /** Dots to a row of the board. */
  readonly down: number;
}

/** From a board row on, which begins at `dot`, rows take `down` dots each. */
interface Fold {
  readonly row: number;
  readonly dot: number;
  readonly down: number;
}

/** The part of a board that a small view keeps in shape: at least so many rows, just above the open air. */
interface Band {
  readonly airRow: number;
  readonly rows: number;
}

/** Where a small view puts the board's columns, and the most dots that it gives the band. */
interface Frame {
  readonly across: number;
  readonly left: number;
  readonly brickDots: number;
}

export class Projection {
  constructor(
    readonly board: Board,
    readonly scale: Scale,
    private readonly left: number,
    /** From the top. Above the first, rows keep to the scale. */
    private readonly folds: readonly [Fold, ...Fold[]],
  ) {}

  /** The row of the surface where the floor begins: just behind the paddle. */
  get horizon(): number {
    return Math.round(this.y(this.board.paddleRow) / DOTS_PER_CELL) - 1;
  }

  x(boardX: number): number {
    return this.left + boardX * this.scale.across;
  }

  y(boardY: number): number {
    const { row, dot, down } = this.folds.findLast((fold) => fold.row <= boardY) ?? this.topFold;
    return dot + (boardY - row) * down;
  }

  dotOf({ x, y }: Point): Point {
    return { x: Math.floor(this.x(x)), y: Math.floor(this.y(y)) };
  }

  cellOf({ x, y }: Point): Point {
    return { x: Math.floor(this.x(x)), y: Math.floor(this.y(y) / DOTS_PER_CELL) };
  }

  /** Never less than a dot, so nothing vanishes. */
  dotsOf({ x, y, width, height }: Box): Box {
    const left = Math.round(this.x(x) + TIE_BREAK);
    const top = Math.round(this.y(y));
    const right = Math.round(this.x(x + width) + TIE_BREAK);
    const bottom = Math.round(this.y(y + height));
    return { x: left, y: top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
  }

  /** The place on the board at the middle of a cell. */
  locate({ x, y }: Point): Point {
    const middle = (y + 0.5) * DOTS_PER_CELL;
    const { row, dot, down } = this.folds.findLast((fold) => fold.dot <= middle) ?? this.topFold;
    return { x: (x + 0.5 - this.left) / this.scale.across, y: row + (middle - dot) / down };
  }

  private get topFold(): Fold {
    return { ...this.folds[0], down: this.scale.down };
  }
}

/** Whole steps keep all bricks alike. Less than one step is the last resort of a huge board. */
export function wholeSteps(room: number): number {
  return Math.floor(room + TIE_BREAK) || room;
}

/** Fills a surface of any shape, by cropping the sides around a column of the board. */
export function cropBoard(board: Board, surface: Size, band: Band, focusX: number): Projection {
  const covering = Math.ceil((surface.width * board.brickLength) / board.width);
  const across = Math.max(covering, MIN_PREVIEW_BRICK_COLUMNS) / board.brickLength;
  const left = clamp(surface.width / 2 - focusX * across, surface.width - board.width * across, 0);
  return foldBoard(board, surface, band, {
    across,
    left: Math.round(left),
    brickDots: shareOfBricks(surface),
  });
}

/** All that lies between the side walls, however small the surface. The paddle gives way before a row of the band does. */
export function shrinkBoard(board: Board, surface: Size, band: Band): Projection {
  const room = surface.width / (board.width - 2 * WALL_THICKNESS);
  const across = wholeSteps(room * board.brickLength) / board.brickLength;
  const left = Math.round((surface.width - board.width * across) / 2);
  const brickDots = clamp(band.rows, shareOfBricks(surface), surface.height * DOTS_PER_CELL);
  return foldBoard(board, surface, band, { across, left, brickDots });
}

/** In dots. */
function shareOfBricks({ height }: Size): number {
  return Math.max(1, Math.round(height * PREVIEW_BRICK_SHARE)) * DOTS_PER_CELL;
}

/** Squeezes the empty air under the band, so that even a lobby card shows both bricks and paddle. */
function foldBoard(
  board: Board,
  { height }: Size,
  band: Band,
  { across, left, brickDots }: Frame,
): Projection {
  const thickest = Math.max(DOTS_PER_CELL, Math.round(across * DOTS_PER_CELL));
  const down = wholeSteps(Math.min(brickDots / band.rows, thickest));
  const row = Math.min(band.airRow, board.paddleRow - 1);
  const foldDot = Math.min((row - WALL_THICKNESS) * down, brickDots);
  const airDots = Math.max(1, (height - 1) * DOTS_PER_CELL - foldDot);
  const air = { row, dot: foldDot, down: airDots / (board.paddleRow - row) };
  return new Projection(board, { across, down }, left, [air]);
}
