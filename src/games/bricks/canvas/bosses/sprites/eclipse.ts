// The Eclipse: a black sun with one eye, and the plates that circle it.
import { glow, SHADOW, sparkle } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { oval, svg, TAU } from '../../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, INK, ORANGE, VIOLET, WHITE } from '../../../../../draw/palette.ts';
import { type Face, keyOf, type Mood, mirrored } from './face.ts';

export const MOONSTONE = 0x9db4ee;
const CORE_RADIUS = 47;
const FLAMES = 14;
/** How far each lid stands from the middle of the eye. */
const LIDS: Readonly<Record<Mood, { upper: number; lower: number }>> = {
  proud: { upper: -30, lower: 38 },
  blinking: { upper: 14, lower: 16 },
  hurt: { upper: -8, lower: 4 },
  attacking: { upper: -50, lower: 50 },
  gloating: { upper: -40, lower: -2 },
};
/** The disc takes one more in each phase. */
const CRACKS = [
  'M-30-36l8 9-3 7 9 4M-22-27l10-3M34 32l-9-5-2-8',
  'M28-38l-6 10 5 6M-40 24l12 1 5 9 11 2 3 10',
];

/** It burns redder as it wears. */
export function fireOf(wear: number): Colour {
  return [AMBER, ORANGE, 0xff5a7a][wear] ?? AMBER;
}

export function coronaSprite(wear: number, reach: number): Sprite {
  const fire = fireOf(wear);
  return {
    key: `corona ${wear} ${reach}`,
    bounds: around(reach),
    paint(painter) {
      const shades = [WHITE, WHITE, tint(fire, 0.6), css(fire, 0.75), css(fire, 0.1)];
      for (let flame = 0; flame < FLAMES; flame++) {
        const tip = reach * (flame % 2 ? 0.84 : 1);
        const tongue = svg(
          `M42-12Q${tip * 0.7}-14 ${tip * 0.8}-3T${tip} 2Q${tip * 0.84} 11 ${tip * 0.7} 7T42 12Z`,
        );
        painter.at({ turn: (flame * TAU) / FLAMES }, () =>
          painter.fill(tongue, painter.radial(0, 0, tip, shades)),
        );
      }
    },
  };
}

export function coreSprite(face: Face): Sprite {
  const fire = fireOf(face.wear);
  return {
    key: `core ${keyOf(face)}`,
    bounds: around(72),
    paint(painter) {
      const disc = oval(0, 0, CORE_RADIUS);
      painter.halo(fire, 14, () => painter.stroke(disc, tint(fire, 0.8), 5));
      painter.fill(disc, painter.radial(-16, -20, 72, [0x35286a, 0x120e2e, SHADOW]));
      painter.rim(disc, -2, -3, css(VIOLET, 0.35));
      for (const crack of CRACKS.slice(0, face.wear)) {
        painter.halo(fire, 5, () => painter.stroke(svg(crack), tint(fire, 0.4), 1.8));
      }
      paintEye(painter, face, face.mood === 'attacking' ? CORAL : fire);
      sparkle(painter, { x: -33, y: -34 }, 15, fire);
    },
  };
}

function paintEye(painter: Painter, { mood, gaze }: Face, colour: Colour): void {
  const { upper, lower } = LIDS[mood];
  const eye = svg(`M-37 0Q0 ${upper} 37 0Q0 ${lower} -37 0Z`);
  painter.fill(eye, painter.radial(0, 0, 40, [WHITE, 0xe6dcff, 0x7a5fc0]));
  painter.inside(eye, () =>
    painter.at({ x: gaze * 9, y: 3 }, () => {
      painter.fill(oval(0, 0, 17), painter.radial(0, 3, 18, [tint(colour, 0.8), colour, shade(colour, 0.6)]));
      painter.stroke(oval(0, 0, 17), INK, 1.5);
      painter.fill(oval(0, 0, mood === 'attacking' ? 2.5 : 4.5, 13), INK);
      painter.fill(oval(-7, -6, 3), WHITE);
    }),
  );
  painter.rim(eye, 0, 4, css(INK, 0.4));
  painter.halo(colour, 6, () => painter.stroke(eye, colour, 2.2));
  mirrored(painter, () => {
    painter.fill(svg(`M3 ${upper / 2 - 4}L33 ${upper / 4 - 20}L27 ${upper / 4 - 11}Z`), css(colour, 0.85));
    painter.stroke(svg(`M14 ${lower / 2 + 4}l3 7`), css(colour, 0.6), 2);
  });
  painter.stroke(svg(`M0 ${lower / 2 + 6}v9`), css(colour, 0.6), 2);
}

/** With its outer face to the right. */
export function plateSprite(isInner: boolean, isCracked: boolean): Sprite {
  const metal = isInner ? VIOLET : MOONSTONE;
  const gem = isInner ? AMBER : CYAN;
  return {
    key: `plate ${isInner} ${isCracked}`,
    bounds: around(22),
    paint(painter) {
      const outline = svg('M-14-16L9-20Q15-12 21 0Q15 12 9 20L-14 16Q-10 0-14-16Z');
      const face = isCracked ? shade(metal, 0.4) : metal;
      painter.stroke(outline, INK, 3);
      painter.fill(outline, painter.linear(-14, 0, 20, 0, [shade(face, 0.6), face, tint(face, 0.6)]));
      painter.rim(outline, 2, 0, css(AMBER, 0.8));
      painter.rim(outline, -2, 0, css(WHITE, 0.6));
      painter.fill(svg('M-7-11L5-13L12 0L5 13L-7 11Q-4 0-7-11Z'), shade(face, 0.7));
      if (isCracked) {
        painter.stroke(svg('M18-4L7 1L2-6L-4 3L-12 1M7 1L5 17M2-6L0-17'), INK, 2.6);
      } else {
        glow(painter, ORIGIN, 15, gem, 0.6);
        painter.rim(oval(1, 0, 7), -4.5, 0, tint(gem, 0.5));
      }
    },
  };
}

/** The track on which a ring's plates ride. */
export function orbitSprite(radius: number): Sprite {
  return {
    key: `orbit ${radius}`,
    bounds: around(radius + 2),
    paint: (painter) => painter.stroke(oval(0, 0, radius), css(MOONSTONE, 0.16), 1.5),
  };
}
