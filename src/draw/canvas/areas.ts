import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Surface } from './sprite.ts';

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The column and row of each square of a grid that an area touches. */
export function cellsIn({ x, y, width, height }: Box, side: number): Point[] {
  const cells: Point[] = [];
  for (let row = Math.floor(y / side); row * side < y + height; row++) {
    for (let column = Math.floor(x / side); column * side < x + width; column++)
      cells.push({ x: column, y: row });
  }
  return cells;
}

export interface OwnSurface extends Surface {
  readonly canvas: HTMLCanvasElement;
}

export function blankSurface({ width, height }: Size): OwnSurface {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no room for another canvas');
  return { canvas, context, width, height };
}
