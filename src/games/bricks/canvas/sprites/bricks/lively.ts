// Bricks that do something: they heal, burst or grow.
import { glow, sparkle } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { ORIGIN } from '../../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { AMBER, INK, WHITE } from '../../../../../draw/palette.ts';
import { CORNERS, type Finish, paintGloss, pipPlaces, type Slab } from './slab.ts';

const CROSS_GAP = 17;
const CELL_RADIUS = 10;
const STRIPE_PITCH = 10;
const LEAF_GREEN = 0xb8f75c;

export const HEALING: Finish = { cornerRadius: CELL_RADIUS, body: paintGloss, face: paintCrosses };
export const BOMB_CRATE: Finish = { cornerRadius: CORNERS.round, body: paintGloss, face: paintBomb };
export const SEEDLING: Finish = { cornerRadius: CORNERS.round, body: paintGloss, face: paintSprout };

/** One for each hit that it can still take. */
function paintCrosses(painter: Painter, slab: Slab): void {
  const cross = svg('M-2.2-6.2h4.4v4h4v4.4h-4v4h-4.4v-4h-4v-4.4h4Z');
  for (const x of pipPlaces(slab, CROSS_GAP)) {
    painter.at({ x }, () => {
      painter.stroke(cross, shade(slab.colour, 0.6), 2.6);
      painter.fill(cross, WHITE);
    });
  }
}

function paintBomb(painter: Painter, { width }: Slab): void {
  for (let x = 15; x < width / 2; x += STRIPE_PITCH) {
    painter.fill(svg(`M${x}-12h5l6 13-6 13h-5l6-13ZM${-x}-12h-5l-6 13 6 13h5l-6-13Z`), css(INK, 0.8));
  }
  glow(painter, ORIGIN, 24, AMBER, 0.8);
  painter.stroke(svg('M2-3l3-3'), INK, 5.5);
  painter.stroke(svg('M5-6q2-3 5-1'), INK, 1.6);
  painter.fill(oval(-1.5, 2, 8.6), painter.radial(-5, -2, 12, [0x6a7099, 0x1c1f3a, INK]));
  painter.fill(oval(-4.6, -1.4, 2.4, 1.5, -0.8), css(WHITE, 0.85));
  sparkle(painter, { x: 11, y: -6 }, 5.5, WHITE);
}

function paintSprout(painter: Painter, { colour, width }: Slab): void {
  painter.fill(box(6 - width / 2, -8.5, width - 13, 18, 4), shade(colour, 0.72));
  glow(painter, ORIGIN, 26, LEAF_GREEN, 0.4);
  painter.stroke(svg('M0 8V1'), LEAF_GREEN, 2.2);
  const leaves = svg('M0 3C-9 4-12-1-12-5C-5-6 0-3 0 3ZM0 1C0-6 6-8 13-7.5C13-2 8 2 0 1Z');
  painter.fill(leaves, painter.linear(0, -8, 0, 4, [tint(LEAF_GREEN, 0.6), LEAF_GREEN]));
  for (let x = 18; x < width / 2 - 8; x += 6) {
    for (const side of [-1, 1]) painter.fill(oval(side * x - 0.5, 1, 2.2 - (x - 18) / 10), LEAF_GREEN);
  }
}
