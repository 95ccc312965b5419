import type { Colour } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Paper } from './pen.ts';

const OPAQUE = 0xff << 24;
/** Red and blue lie far enough apart to be multiplied as one number. */
const RED_AND_BLUE = 0xff_00ff;
const GREEN = 0xff00;
const FULL_WEIGHT = 256;

/** An area of the school as an image keeps it. A canvas takes many times longer over so many small rectangles. */
export class Raster implements Paper {
  constructor(
    private readonly area: Box,
    private readonly pixels: Int32Array,
  ) {}

  fill(x: number, y: number, width: number, height: number, colour: Colour, opacity: number): void {
    const { area, pixels } = this;
    const left = Math.max(0, x - area.x);
    const right = Math.min(area.width, x + width - area.x);
    const bottom = Math.min(area.height, y + height - area.y);
    // An image keeps red in the lowest byte.
    const bytes = ((colour & 0xff) << 16) | (colour & GREEN) | (colour >> 16);
    const weight = Math.round(opacity * FULL_WEIGHT);
    for (let row = Math.max(0, y - area.y); row < bottom; row++) {
      const end = row * area.width + right;
      for (let index = row * area.width + left; index < end; index++)
        pixels[index] = OPAQUE | (weight < FULL_WEIGHT ? blended(pixels[index] ?? 0, bytes, weight) : bytes);
    }
  }
}

function blended(under: number, over: number, weight: number): number {
  const rest = FULL_WEIGHT - weight;
  const outer = Math.imul(under & RED_AND_BLUE, rest) + Math.imul(over & RED_AND_BLUE, weight);
  const middle = (under & GREEN) * rest + (over & GREEN) * weight;
  return ((outer >> 8) & RED_AND_BLUE) | ((middle >> 8) & GREEN);
}
