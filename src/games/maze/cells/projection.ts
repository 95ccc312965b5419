// Where the school lies on a surface. Places there are in columns across and in dots down.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { TILE } from '../rules/tuning.ts';

/**
 * Dots from the middle of one tile to the next. A way is drawn a dot wider than this and a wall a dot thinner,
 * which leaves room for a face, and makes both a whole number of rows high.
 */
export type Pitch = 3 | 5;

/** In tiles. With less in sight than this, a racer cannot plan the next turn. */
const LEAST_VIEW: Size = { width: 23, height: 13 };

export function dotsOf({ width, height }: Size): Size {
  return { width, height: height * DOTS_PER_CELL };
}

/** The larger pitch, if it shows enough of a maze of so many tiles. */
export function pitchFor(cells: Size, maze: Size): Pitch {
  const view = dotsOf(cells);
  const needed = extentOf(5, {
    width: Math.min(maze.width, LEAST_VIEW.width),
    height: Math.min(maze.height, LEAST_VIEW.height),
  });
  return needed.width <= view.width && needed.height <= view.height ? 5 : 3;
}

/** The dots that so many tiles take, in whole rows. */
export function extentOf(pitch: Pitch, tiles: Size): Size {
  return { width: tiles.width * pitch - 1, height: toRowTop(tiles.height * pitch) };
}

/** The upper dot of a dot's row. */
export function toRowTop(y: number): number {
  return Math.floor(y / DOTS_PER_CELL) * DOTS_PER_CELL;
}

/** The dots of the school that an open tile takes. They overlap those of its open neighbours. */
export function wayBox(pitch: Pitch, column: number, row: number): Box {
  return { x: column * pitch - 1, y: row * pitch - 1, width: pitch + 1, height: pitch + 1 };
}

export class Projection {
  /** A corridor's width, in dots. */
  readonly way: number;

  constructor(
    readonly pitch: Pitch,
    /** The dot of the school at the surface's top left. It is the upper one of a row. */
    readonly corner: Point = { x: 0, y: 0 },
  ) {
    this.way = pitch + 1;
  }

  /** A corridor's width of dots about a place. It starts on a row, so that it can hold characters. */
  boxAround({ x, y }: Point): Box {
    const startOf = (px: number): number => (px / TILE - 0.5) * this.pitch - 1;
    return {
      x: Math.round(startOf(x)) - this.corner.x,
      y: toRowTop(startOf(y) + 1) - this.corner.y,
      width: this.way,
      height: this.way,
    };
  }

  /** The cell just above and to the left of a place. */
  cellOf(place: Point): Point {
    const { x, y } = this.boxAround(place);
    return { x: x + this.way / 2 - 1, y: Math.floor((y + this.way / 2 - 1) / DOTS_PER_CELL) };
  }

  /** The place at the middle of a cell, in px. */
  locate({ x, y }: Point): Point {
    return { x: this.pxOf(x + this.corner.x + 0.5), y: this.pxOf(y * DOTS_PER_CELL + this.corner.y + 1) };
  }

  /** Walls and ways take turns, and all of a way's width must lead into the way. */
  private pxOf(dots: number): number {
    const wall = this.pitch - 1;
    const pairs = Math.floor(dots / (wall + this.way));
    const rest = dots - pairs * (wall + this.way);
    return (2 * pairs + (rest < wall ? rest / wall : 1 + (rest - wall) / this.way)) * TILE;
  }
}
