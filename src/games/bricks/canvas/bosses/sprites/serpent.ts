// The Iron Serpent from above, heading to the right. All of it is cold but its tail.
import { glow, SHADOW } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { AMBER, CORAL, INK, ORANGE, WHITE } from '../../../../../draw/palette.ts';
import type { Face } from './face.ts';

export const IRON = 0x8791bd;
const BRASS = 0xc9974a;
const SEAM = 0x191a33;
const VENOM = 0x58f0c8;
/** By wear. */
const EYES = [VENOM, 0xd8f858, 0xff4040];
/** The size at which the tail is painted. */
export const TAIL_RADIUS = 48;

/** For what is painted on one flank and then on the other. */
function onBothFlanks(painter: Painter, draw: () => void): void {
  for (const side of [1, -1]) {
    painter.at({}, () => {
      painter.context.scale(1, side);
      draw();
    });
  }
}

/** Lit along the spine, so that it looks right at any heading. */
function plate(painter: Painter, outline: string, reach: number, colour = IRON): void {
  const path = svg(outline);
  const shades = [shade(colour, 0.62), colour, tint(colour, 0.7), colour, shade(colour, 0.62)];
  painter.stroke(path, SEAM, 3);
  painter.fill(path, painter.linear(0, -reach, 0, reach, shades));
  painter.rim(path, 2, 0, css(WHITE, 0.4));
}

export const SEGMENT: Sprite = {
  key: 'serpent segment',
  bounds: around(33),
  paint(painter) {
    painter.fill(oval(0, 0, 33), painter.radial(0, 0, 33, [SHADOW, SHADOW, SHADOW, css(SHADOW, 0)]));
    onBothFlanks(painter, () => plate(painter, 'M12 20Q2 33-20 33Q-10 27-10 18Z', 44, BRASS));
    plate(painter, 'M6-21L-16-21Q-27-10-29 0Q-27 10-16 21L6 21Z', 24, shade(IRON, 0.25));
    plate(painter, 'M26-15Q14-28-8-25Q-8-10-20 0Q-8 10-8 25Q14 28 26 15Z', 27);
    onBothFlanks(painter, () => {
      painter.stroke(svg('M3 10l6 1M3 15l6 1'), SEAM, 3.6);
      painter.stroke(svg('M3 10l6 1M3 15l6 1'), VENOM, 1.4);
      painter.fill(oval(-2, 20.5, 1.7), tint(IRON, 0.7));
    });
    plate(painter, 'M16 0L6-4.5L-16 0L6 4.5Z', 6, BRASS);
  },
};

export function headSprite({ mood, wear }: Face): Sprite {
  const isGaping = mood === 'attacking' || mood === 'hurt' || mood === 'gloating';
  return {
    key: `serpent head ${mood} ${wear}`,
    bounds: around(76, 60),
    paint(painter) {
      if (isGaping) glow(painter, { x: 42, y: 0 }, 34, CORAL, 1);
      else painter.stroke(svg('M44 0H58l9-5M58 0l9 5'), CORAL, 2.5);
      onBothFlanks(painter, () => {
        plate(painter, 'M-2 24Q-20 52-62 50Q-34 40-28 18Z', 70, BRASS);
        painter.at({ x: 6, y: 18, turn: isGaping ? 0.42 : 0 }, () => {
          painter.fill(svg('M20 4l4-15 5 13l5-14 4 12Z'), WHITE);
          plate(painter, 'M-8 0L-4 16Q34 16 50-10Q34 2 14-2Z', 26, shade(IRON, 0.15));
        });
      });
      plate(painter, 'M47-7L44-13L24-19L6-34L-22-33L-40-16L-34 0L-40 16L-22 33L6 34L24 19L44 13L47 7Z', 38);
      onBothFlanks(painter, () => paintBrow(painter, mood, EYES[wear] ?? CORAL));
      plate(painter, 'M26 0L-8-8L-50 0L-8 8Z', 10, BRASS);
      if (wear > 0) painter.stroke(svg('M-30 24l8-6-2-6 9-2'), SEAM, 2);
      if (wear > 1) painter.stroke(svg('M-33-20l9 2 3-8 8-3M30-14l2 6 6 2'), SEAM, 2);
    },
  };
}

function paintBrow(painter: Painter, mood: Face['mood'], colour: number): void {
  const eye = svg('M21 11L-7 15Q-8 26 2 26Q13 23 21 11Z');
  const isShut = mood === 'hurt' || mood === 'blinking';
  painter.stroke(eye, SEAM, 4);
  painter.fill(eye, isShut ? shade(IRON, 0.4) : painter.radial(4, 18, 14, [WHITE, colour, colour]));
  if (!isShut) {
    glow(painter, { x: 4, y: 19 }, 24, colour, 0.6);
    painter.fill(oval(5, 18.5, 5, 1.8, -0.2), INK);
  }
  plate(painter, 'M26 9L-6 8L-24 20L-6 16Z', 26, shade(IRON, 0.3));
  painter.fill(oval(39, 7, 3, 1.8, -0.4), SEAM);
  for (const x of [-24, -16]) painter.fill(oval(x, 28, 1.7), tint(IRON, 0.7));
}

/** A ball of molten iron, in a claw. */
export const TAIL: Sprite = {
  key: 'serpent tail',
  bounds: around(84, 56),
  paint(painter) {
    const orb = oval(0, 0, TAIL_RADIUS - 3);
    for (const [index, colour] of [0xe0402a, ORANGE].entries()) {
      painter.at({ scale: 1 - index * 0.14 }, () =>
        painter.fill(
          svg(
            'M0-46Q-34-50-62-34L-50-26Q-66-20-72-12L-60-9Q-70-4-83 0Q-70 4-60 9L-72 12Q-66 20-50 26L-62 34Q-34 50 0 46Z',
          ),
          css(colour, 0.7),
        ),
      );
    }
    painter.fill(orb, painter.radial(-4, 0, TAIL_RADIUS, [WHITE, tint(AMBER, 0.6), AMBER, 0xff5a24]));
    painter.inside(orb, () =>
      painter.stroke(
        svg('M-46 6l14 4 6 14-4 16M-26 24l18 4 8 16M-36-30l12 8 16-8 2-16M-24-22l-6 14-16 2'),
        css(0xc0301e, 0.5),
        2.5,
      ),
    );
    onBothFlanks(painter, () => plate(painter, 'M48 10Q42 46-6 50Q24 36 30 8Z', 60));
    plate(painter, 'M52-16L34-13L14 0L34 13L52 16Z', 18, BRASS);
  },
};

export const SLAG: Sprite = {
  key: 'slag',
  bounds: around(40),
  paint(painter) {
    const lump = svg('M-15-6L-7-16L8-15L17-3L12 13L-3 17L-15 9Z');
    glow(painter, ORIGIN, 40, CORAL, 0.8);
    painter.fill(lump, painter.radial(0, 0, 18, [AMBER, 0xff4a2a]));
    painter.fill(
      svg('M-12-5L-6-13L0-6L-4 1ZM3-12L8-12L13-3L5-2ZM-11 7L-2 5L0 13L-3 14ZM4 3L12 2L9 11Z'),
      0x3a1420,
    );
    painter.stroke(lump, tint(CORAL, 0.2), 2);
  },
};
