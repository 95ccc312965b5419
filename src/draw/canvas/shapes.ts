// Outlines. Building one is slow, so they are for painting sprites, not for every frame.
import type { Point } from '../../engine/geometry.ts';

export const TAU = 2 * Math.PI;

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, turn, 0, TAU);
  return path;
}

/** From the `d` attribute of an SVG path. */
export function svg(data: string): Path2D {
  return new Path2D(data);
}

export function polygon(corners: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** The point at an angle, clockwise from the right, and a distance from another. */
export function polar(x: number, y: number, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

export function star(x: number, y: number, outer: number, inner: number, tips: number): Path2D {
  const corner = (index: number): Point =>
    polar(x, y, (index * Math.PI) / tips - TAU / 4, index % 2 === 0 ? outer : inner);
  return polygon(Array.from({ length: tips * 2 }, (_, index) => corner(index)));
}
