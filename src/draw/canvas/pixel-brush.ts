import type { Point } from '../../engine/geometry.ts';
import { type Colour, css } from '../colour.ts';
import { type Paper, type Shade, styleOf } from './painter.ts';
import { ORIGIN } from './sprite.ts';

/** The sizes of the ovals that make a pool of light, and how flat it lies. */
const POOL = { steps: [1, 0.72, 0.46], flatness: 0.72 };

/** Paints shapes in whole pixels of the art, with no soft edge. */
export class PixelBrush {
  /** `origin` is where on the paper the art's own origin lies. */
  constructor(
    readonly context: Paper,
    private readonly origin: Point = ORIGIN,
  ) {}

  rect(x: number, y: number, width: number, height: number, shade: Shade): void {
    this.context.fillStyle = styleOf(shade);
    this.block(x, y, width, height);
  }

  dot(x: number, y: number, shade: Shade): void {
    this.rect(x, y, 1, 1, shade);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, shade: Shade): void {
    const rows = Math.round(radiusY);
    this.context.fillStyle = styleOf(shade);
    for (let row = -rows; row < rows; row++) {
      const half = halfWidth(row, radiusX, rows);
      this.block(x - half, y + row, 2 * half, 1);
    }
  }

  /** The rim of an oval. No pixel is painted twice, so it may be translucent. */
  ring(x: number, y: number, radiusX: number, radiusY: number, shade: Shade, thickness = 1): void {
    const rows = Math.round(radiusY);
    this.context.fillStyle = styleOf(shade);
    for (let row = -rows; row < rows; row++) {
      const outer = halfWidth(row, radiusX, rows);
      const inner = halfWidth(row, radiusX - thickness, rows - thickness);
      this.block(x - outer, y + row, outer - inner, 1);
      this.block(x + inner, y + row, outer - inner, 1);
    }
  }

  /** Light on the ground, brighter by steps towards its middle. */
  pool(x: number, y: number, radius: number, colour: Colour, strength: number): void {
    for (const step of POOL.steps) {
      this.oval(x, y, radius * step, radius * step * POOL.flatness, css(colour, strength));
    }
  }

  /** A bright pixel with four fainter arms. */
  sparkle(x: number, y: number, colour: Colour, reach = 1): void {
    this.rect(x - reach, y, 2 * reach + 1, 1, css(colour, 0.6));
    this.rect(x, y - reach, 1, 2 * reach + 1, css(colour, 0.6));
    this.dot(x, y, colour);
  }

  private block(x: number, y: number, width: number, height: number): void {
    this.context.fillRect(Math.round(x) + this.origin.x, Math.round(y) + this.origin.y, width, height);
  }
}

function halfWidth(row: number, radiusX: number, radiusY: number): number {
  if (radiusX <= 0 || radiusY <= 0) return 0;
  return Math.round(radiusX * Math.sqrt(Math.max(0, 1 - ((row + 0.5) / radiusY) ** 2)));
}
