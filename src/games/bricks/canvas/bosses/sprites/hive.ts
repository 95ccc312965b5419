// The Queen's comb, drones and stings.
import { glow, SHADOW, streak } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { oval, polar, polygon, svg, TAU } from '../../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../../draw/colour.ts';
import { CORAL, CYAN, WHITE } from '../../../../../draw/palette.ts';
import { mirrored } from './face.ts';

export const HONEY = 0xffb92e;
export const CHITIN = 0x2a1636;
const WAX = 0xe09a30;
export const DRONE_FRAMES = 2;

/** From its root, 100 long to the right. */
export function paintWing(painter: Painter, colour: Colour): void {
  const wing = svg('M0 0C24-24 84-34 99-12C108 8 52 22 0 0Z');
  painter.fill(wing, painter.linear(0, 0, 100, 0, [css(WHITE, 0.5), css(colour, 0.26), css(colour, 0.4)]));
  painter.stroke(svg('M0 0Q50-18 96-15M0 0Q50-2 96-2M38-11L48-3L42 9M66-15L74-2L68 8'), css(WHITE, 0.3));
  painter.stroke(wing, css(tint(colour, 0.6), 0.8), 1.4);
}

function hexagon(radius: number): Path2D {
  return polygon([0, 1, 2, 3, 4, 5].map((corner) => polar(0, 0, ((corner + 0.5) * TAU) / 6, radius)));
}

/** Some cells are capped with wax, and the rest brim with honey. */
export function combSprite(isCapped: boolean): Sprite {
  return {
    key: `comb ${isCapped}`,
    bounds: around(36, 48),
    paint(painter) {
      const wall = hexagon(33);
      const well = hexagon(24);
      painter.at({ x: 2, y: 5 }, () => painter.fill(wall, css(SHADOW, 0.4)));
      painter.fill(wall, painter.linear(-20, -30, 20, 30, [tint(WAX, 0.35), WAX, shade(WAX, 0.65)]));
      painter.rim(wall, 1.5, 2, css(WHITE, 0.55));
      const filling = isCapped ? [0xf3d58a, 0xd9a04a, 0xa8681e] : [0xffd84a, 0xf08a12, 0x8a3408];
      painter.fill(well, painter.radial(4, 9, 34, filling));
      painter.rim(well, 2, 3, css(0x4a1a06, 0.55));
      painter.stroke(svg('M-14 2V-7L-5-13'), css(WHITE, 0.6), 3);
      if (isCapped) return;
      painter.fill(svg('M-13 17L0 24L8 20Q4 26 5 36a4.5 5 0 0 1-9 0Q-3 26-13 17Z'), 0xffc531);
      painter.fill(oval(-1, 36, 1.2, 2), css(WHITE, 0.8));
    },
  };
}

/** One that is diving has turned red. */
export function droneSprite(frame: number, isDiving: boolean): Sprite {
  const coat = isDiving ? CORAL : HONEY;
  return {
    key: `drone ${frame} ${isDiving}`,
    bounds: around(50, 42),
    paint(painter) {
      const body = oval(0, 0, 20, 21);
      mirrored(painter, () => {
        painter.at({ x: 11, y: -8, turn: -0.3 - frame * 0.4, scale: 0.35 }, () => paintWing(painter, CYAN));
        painter.stroke(svg('M6-18Q8-28 14-29'), tint(CHITIN, 0.5), 2);
        painter.fill(oval(14, -29, 2.5), coat);
      });
      painter.fill(svg('M-5 18L0 33L5 18Z'), 0xd8dcff);
      painter.fill(body, painter.radial(-7, -9, 34, [tint(coat, 0.6), coat, shade(coat, 0.45)]));
      painter.inside(body, () => painter.stroke(svg('M-22 2Q0 14 22 2M-22 13Q0 24 22 13'), CHITIN, 5));
      painter.stroke(body, CHITIN, 1.5);
      mirrored(painter, () => {
        painter.fill(oval(7.5, -5, 5.5), WHITE);
        painter.fill(oval(6.5, -3.5, 2.8), CHITIN);
        painter.stroke(svg('M2-7.5L13-12'), CHITIN, 3);
      });
    },
  };
}

/** Flying to the right. */
export const STING: Sprite = {
  key: 'sting',
  bounds: around(56, 32),
  paint(painter) {
    const thorn = svg('M22 0L-8-8L-4-3L-20-7L-14 0L-20 7L-4 3L-8 8Z');
    glow(painter, ORIGIN, 32, CORAL, 0.7);
    streak(painter, { x: -8, y: 0 }, { x: -56, y: 0 }, 7, CORAL);
    painter.fill(thorn, painter.linear(-20, 0, 22, 0, [CORAL, tint(CORAL, 0.4), WHITE]));
    painter.stroke(thorn, shade(CORAL, 0.5));
  },
};
