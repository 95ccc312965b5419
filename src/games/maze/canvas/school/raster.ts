import { type Colour, mix } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Paper } from './pen.ts';

const OPAQUE = 0xff00_0000;

/** An area of the school as an image keeps it. A canvas takes many times longer over so many small rectangles. */
export class Raster implements Paper {
  constructor(
    private readonly area: Box,
    private readonly pixels: Uint32Array,
  ) {}

  fill(x: number, y: number, width: number, height: number, colour: Colour, opacity: number): void {
    const { area, pixels } = this;
    const left = Math.max(0, x - area.x);
    const right = Math.min(area.width, x + width - area.x);
    const bottom = Math.min(area.height, y + height - area.y);
    // An image keeps red in the lowest byte.
    const bytes = ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
    for (let row = Math.max(0, y - area.y); row < bottom; row++) {
      const end = row * area.width + right;
      for (let index = row * area.width + left; index < end; index++)
        pixels[index] = OPAQUE | (opacity < 1 ? mix((pixels[index] ?? 0) & ~OPAQUE, bytes, opacity) : bytes);
    }
  }
}
