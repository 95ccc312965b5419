// Two linked groups and two rings.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import { candy, glow, sparkle } from '../../../draw/canvas/light.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { oval, svg } from '../../../draw/canvas/shapes.ts';
import { paintToFit } from '../../../draw/canvas/sprite.ts';
import { type Colour, css, shade } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, VIOLET, WHITE } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { TypeLook } from '../look.ts';
import { paintMark } from './sprites/mark.ts';
import { type Cut, outlineOf } from './sprites/outline.ts';
import { paintStar } from './sprites/star.ts';

const FRAME: Box = { x: -14, y: -10, width: 500, height: 176 };
const SLAB = { bottom: 150, depth: 10 };
const LETTER_CUT: Cut = { pitch: 50, inset: 1, radius: 19 };
const LETTER_L: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: 2 },
  { x: 1, y: 2 },
];

function paintL(painter: Painter, { colour, shape }: TypeLook): void {
  const { pitch } = LETTER_CUT;
  candy(painter, outlineOf(LETTER_L, LETTER_CUT), { ...SLAB, colour, top: 0 });
  for (const { x, y } of LETTER_L) {
    paintMark(painter, shape, {
      colour: shade(colour, 0.42),
      scale: 0.9,
      x: (x + 0.5) * pitch,
      y: (y + 0.5) * pitch,
    });
  }
  painter.stroke(svg('M8 19A13 13 0 0 1 17 8.5'), WHITE, 3);
}

function paintO(painter: Painter, colour: Colour): void {
  const ring = oval(0, 93, 57);
  ring.addPath(oval(0, 93, 25));
  candy(painter, ring, { ...SLAB, colour, top: 36 });
  painter.stroke(svg('M-42 77A45 45 0 0 1-18 52'), css(WHITE, 0.9), 5);
  painter.fill(oval(-7, 48.5, 2.6), WHITE);
}

export function drawLogo(surface: CanvasSurface): void {
  paintToFit(surface, FRAME, (painter) => {
    paintL(painter, { colour: VIOLET, shape: 'diamond' });
    painter.at({ x: 165 }, () => paintO(painter, CORAL));
    painter.at({ x: 232 }, () => paintL(painter, { colour: GREEN, shape: 'triangle' }));
    painter.at({ x: 397 }, () => paintO(painter, CYAN));
    glow(painter, { x: 440, y: 34 }, 44, AMBER, 0.5);
    painter.at({ x: 440, y: 32, scale: 1.13, turn: 0.3 }, () => paintStar(painter, 'smiling'));
    sparkle(painter, { x: 120, y: 18 }, 9, VIOLET);
    sparkle(painter, { x: 338, y: 10 }, 6, GREEN);
  });
}
