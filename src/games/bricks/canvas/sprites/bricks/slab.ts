// What every brick is made from. A brick's origin is its top left corner.
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../../draw/canvas/shapes.ts';
import { type Colour, css, shade, tint } from '../../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../../draw/palette.ts';
import type { BrickKind } from '../../../rules/brick-kinds.ts';
import { ROW } from '../../field.ts';

export interface Slab {
  readonly kind: BrickKind;
  readonly colour: Colour;
  /** In the units of the art. */
  readonly width: number;
  /** The hits that it shows. */
  readonly pips: number;
  readonly outline: Path2D;
}

export type Coat = (painter: Painter, slab: Slab) => void;

/** How one family of bricks is painted. */
export interface Finish {
  /** Square bricks join into walls and pictures; round ones stand apart. */
  readonly cornerRadius: number;
  readonly body: Coat;
  /** Painted about the brick's middle, so any length will do. */
  readonly face?: Coat;
  /** It casts no shadow. */
  readonly isHollow?: boolean;
}

export const CORNERS = { round: 5, square: 2 };
/** A face sits a little high, clear of the bevel's shade. */
export const FACE_HEIGHT = 13;

export function outlineOf(width: number, cornerRadius: number): Path2D {
  return box(1, 1, width - 2, ROW - 2, cornerRadius);
}

export function paintGloss(painter: Painter, slab: Slab): void {
  const { colour, outline } = slab;
  painter.fill(outline, painter.linear(0, 0, 3, ROW, [tint(colour, 0.18), colour, shade(colour, 0.2)]));
  paintShine(painter, slab);
}

export function paintShine(painter: Painter, { colour, outline, width }: Slab): void {
  painter.rim(outline, -2, -4, css(shade(colour, 0.7), 0.6));
  painter.rim(outline, 1.5, 2, css(WHITE, 0.6));
  painter.fill(svg(`M6 5H${width - 6}V8Q${width * 0.4} 9 6 14Z`), css(WHITE, 0.16));
}

/** Where each pip stands, from the middle. On a short brick they crowd together. */
export function pipPlaces({ width, pips }: Slab, widestGap: number): number[] {
  const gap = Math.min(widestGap, width / 3.5);
  return Array.from({ length: pips }, (_, pip) => (pip - (pips - 1) / 2) * gap);
}

export function paintCracks(painter: Painter, { colour, width }: Slab): void {
  const cracks = svg(`M14 2l4 7-6 5 5 8M18 9l6-2M12 14l-7 1M${width - 11} 25l-5-8 5-5-2-5m-3 10l-6 3`);
  painter.at({ x: 1, y: 1 }, () => painter.stroke(cracks, tint(colour, 0.65)));
  painter.stroke(cracks, shade(colour, 0.8), 1.5);
  painter.fill(svg('M9 0h11l-5 6Z'), INK);
}
