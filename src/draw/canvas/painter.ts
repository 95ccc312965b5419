import { type Colour, css } from '../colour.ts';
import { box } from './shapes.ts';

/** A string is a CSS colour, for one that is not opaque. */
export type Shade = Colour | string;
type Paint = Shade | CanvasGradient;

/** The context of a canvas, on the page or off it. */
export type Paper = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** In radians, clockwise. */
  readonly turn?: number;
}

/** Further than any shape extends. */
const FAR = 10_000;

/** The few strokes that all the art is made of. Whatever takes a `draw` restores the context after it. */
export class Painter {
  constructor(readonly context: Paper) {}

  get pixelsPerUnit(): number {
    const { a, b } = this.context.getTransform();
    return Math.hypot(a, b);
  }

  fill(path: Path2D, paint: Paint): void {
    this.context.fillStyle = styleOf(paint);
    this.context.fill(path, 'evenodd');
  }

  stroke(path: Path2D, paint: Paint, width = 1): void {
    this.context.strokeStyle = styleOf(paint);
    this.context.lineWidth = width;
    this.context.lineJoin = 'round';
    this.context.lineCap = 'round';
    this.context.stroke(path);
  }

  /** Paints the sliver of a shape that a shifted copy leaves uncovered: a bevel for any outline. */
  rim(path: Path2D, shiftX: number, shiftY: number, paint: Paint): void {
    const cutout = box(-FAR, -FAR, 2 * FAR, 2 * FAR);
    cutout.addPath(path, new DOMMatrix().translate(shiftX, shiftY));
    this.inside(path, () => this.fill(cutout, paint));
  }

  linear(fromX: number, fromY: number, toX: number, toY: number, shades: readonly Shade[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(fromX, fromY, toX, toY), shades);
  }

  radial(x: number, y: number, radius: number, shades: readonly Shade[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), shades);
  }

  at({ x = 0, y = 0, scale = 1, turn = 0 }: Placement, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  inside(path: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(path, 'evenodd');
    draw();
    this.context.restore();
  }

  faded(opacity: number, draw: () => void): void {
    this.context.save();
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  blended(operation: GlobalCompositeOperation, draw: () => void): void {
    this.context.save();
    this.context.globalCompositeOperation = operation;
    draw();
    this.context.restore();
  }

  /** Blur is slow: for sprites only. */
  halo(colour: Colour, blur: number, draw: () => void): void {
    this.context.save();
    this.context.shadowColor = css(colour);
    // A canvas measures blur in its own pixels, whatever its transform.
    this.context.shadowBlur = blur * this.pixelsPerUnit;
    draw();
    this.context.restore();
  }
}

export function styleOf(paint: Paint): string | CanvasGradient {
  return typeof paint === 'number' ? css(paint) : paint;
}

function withStops(gradient: CanvasGradient, shades: readonly Shade[]): CanvasGradient {
  shades.forEach((shade, index) => {
    gradient.addColorStop(index / (shades.length - 1), typeof shade === 'number' ? css(shade) : shade);
  });
  return gradient;
}
