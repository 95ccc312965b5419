// The shapes that tell types apart, each about 18 across.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, tint } from '../../../../draw/colour.ts';
import type { Shape, TypeLook } from '../../look.ts';

const OUTLINES: Readonly<Record<Shape, string>> = {
  heart: 'M0 8C-13-1-8-11 0-5C8-11 13-1 0 8Z',
  drop: 'M0-9C3-4 6.5-1 6.5 3A6.5 6 0 0 1-6.5 3C-6.5-1-3-4 0-9Z',
  diamond: 'M0-9L8 0L0 9L-8 0Z',
  triangle: 'M0-8L8 6H-8Z',
  square: 'M-6.5-6.5H6.5V6.5H-6.5Z',
  flower:
    'M-2.2-3A3.3 3.3 0 1 1 2.2-3A3.3 3.3 0 1 1 3.5 1.1A3.3 3.3 0 1 1 0 3.7A3.3 3.3 0 1 1-3.5 1.1A3.3 3.3 0 1 1-2.2-3Z',
  moon: 'M-1-8A8 8 0 1 0 8 2.5A7.5 7.5 0 0 1-1-8Z',
  cross: 'M-2-8H2V-2H8V2H2V8H-2V2H-8V-2H-2Z',
  ring: 'M-7.5 0A7.5 7.5 0 0 1 7.5 0A7.5 7.5 0 0 1-7.5 0ZM-5 0A5 5 0 0 1 5 0A5 5 0 0 1-5 0Z',
  hexagon: 'M0-8.5L7.4-4.2V4.2L0 8.5L-7.4 4.2V-4.2Z',
  leaf: 'M7.5-7.5C8 3 3 8-4.5 5.5L-8 8L-5.5 4.5C-8-3-3-8 7.5-7.5Z',
  hourglass: 'M-6.5-7.5H6.5L.8 0L6.5 7.5H-6.5L-.8 0Z',
  crown: 'M-8.5-5L-4 0L0-7.5L4 0L8.5-5L6.5 6.5H-6.5Z',
  star: 'M0-9L2.6-3.2L8.8-2.6L4.2 1.6L5.5 7.8L0 4.6L-5.5 7.8L-4.2 1.6L-8.8-2.6L-2.6-3.2Z',
};

interface Marking {
  readonly colour: Colour;
  readonly scale: number;
  readonly x?: number;
  readonly y?: number;
  readonly turn?: number;
}

export function paintMark(painter: Painter, shape: Shape, { colour, ...placement }: Marking): void {
  const outline = svg(OUTLINES[shape]);
  painter.at(placement, () => {
    painter.fill(outline, colour);
    // The stroke rounds every corner.
    painter.stroke(outline, colour, 2);
  });
}

export function confettiSprite({ colour, shape }: TypeLook, scale: number): Sprite {
  return {
    key: `confetti ${shape} ${scale}`,
    bounds: around(10 * scale),
    paint: (painter) => paintMark(painter, shape, { colour: tint(colour, 0.4), scale }),
  };
}
