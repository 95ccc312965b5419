import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, polygon } from '../../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../../draw/colour.ts';
import { INK } from '../../../../../draw/palette.ts';
import type { Size } from '../../../../../engine/geometry.ts';

/** From the horizon to the bottom of the field. */
export const GROUND_DEPTH = 104;
const SKYLINE_STEP = 6;

/** All that lies under a line, which `levelAt` gives for each place across the sky. */
export function landUnder({ width, height }: Size, levelAt: (x: number) => number): Path2D {
  const bottom = height + GROUND_DEPTH + 1;
  const skyline = Array.from({ length: Math.ceil(width / SKYLINE_STEP) + 1 }, (_, step) => ({
    x: step * SKYLINE_STEP,
    y: levelAt(step * SKYLINE_STEP),
  }));
  return polygon([...skyline, { x: width + SKYLINE_STEP, y: bottom }, { x: 0, y: bottom }]);
}

/** A level floor that fades to dark, so that the paddle always stands out. */
export function paintFloor(painter: Painter, { width, height }: Size, colour: Colour): void {
  const fading = painter.linear(0, height, 0, height + GROUND_DEPTH, [colour, INK]);
  painter.fill(box(0, height, width, GROUND_DEPTH + 1), fading);
}
