// Where the world lies on a surface. Places there are in columns across and in dots down.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { type Box, contains, type Point, type Size } from '../../../engine/geometry.ts';

/** The scale that the sprites are drawn for. */
export const PIXELS_PER_DOT = 4;
/** In dots. From this size on, a field shows enough of the world with everything twice as large. */
const LARGE_FIELD: Size = { width: 124, height: 74 };

export function dotsOf({ width, height }: Size): Size {
  return { width, height: height * DOTS_PER_CELL };
}

/** Dots of the surface to a dot of a sprite. */
export function zoomFor(cells: Size): number {
  const { width, height } = dotsOf(cells);
  return width >= LARGE_FIELD.width && height >= LARGE_FIELD.height ? 2 : 1;
}

export class Projection {
  readonly dotsPerPixel: number;

  constructor(
    readonly zoom: number,
    /** The dots of the world that are shown. */
    readonly window: Box,
  ) {
    this.dotsPerPixel = zoom / PIXELS_PER_DOT;
  }

  dotOf({ x, y }: Point): Point {
    return {
      x: Math.floor(x * this.dotsPerPixel) - this.window.x,
      y: Math.floor(y * this.dotsPerPixel) - this.window.y,
    };
  }

  cellOf(place: Point): Point {
    const { x, y } = this.dotOf(place);
    return { x, y: Math.floor(y / DOTS_PER_CELL) };
  }

  /** So many dots, about a place in the world. */
  dotsAround(centre: Point, { width, height }: Size): Box {
    const { x, y } = this.dotOf(centre);
    return { x: x - (width >> 1), y: y - (height >> 1), width, height };
  }

  shows(place: Point): boolean {
    return contains(this.window, { x: place.x * this.dotsPerPixel, y: place.y * this.dotsPerPixel });
  }

  /** The place in the world at the middle of a dot. */
  placeOf({ x, y }: Point): Point {
    return {
      x: (x + this.window.x + 0.5) / this.dotsPerPixel,
      y: (y + this.window.y + 0.5) / this.dotsPerPixel,
    };
  }

  /** The place in the world at the middle of a cell. */
  locate({ x, y }: Point): Point {
    return this.placeOf({ x, y: y * DOTS_PER_CELL + 0.5 });
  }
}
