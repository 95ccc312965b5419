// The Honey Queen, about the middle of her body.
import { glow } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { oval, star, svg } from '../../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, PINK, WHITE } from '../../../../../draw/palette.ts';
import { type Face, keyOf, mirrored } from './face.ts';
import { CHITIN, HONEY, paintWing } from './hive.ts';
import { paintQueenHead } from './queen-head.ts';

const ROBE = 0x8a35c9;
const ERMINE = 0xfff3e0;
/** By frame: how far the wings are raised, in radians. */
const WING_BEATS = [0, 0.1, 0.2, 0.1];
export const WING_FRAMES = WING_BEATS.length;

export function wingsSprite(frame: number): Sprite {
  const lift = WING_BEATS[frame] ?? 0;
  return {
    key: `queen wings ${lift}`,
    bounds: { x: -170, y: -96, width: 340, height: 170 },
    paint: (painter) =>
      mirrored(painter, () => {
        painter.at({ x: 30, y: 10, turn: 0.36 - lift, scale: 0.92 }, () => paintWing(painter, PINK));
        painter.at({ x: 30, y: 0, turn: -0.2 - lift, scale: 1.3 }, () => paintWing(painter, CYAN));
      }),
  };
}

export function queenSprite(face: Face): Sprite {
  return {
    key: `queen ${keyOf(face)}`,
    bounds: { x: -100, y: -92, width: 200, height: 190 },
    paint(painter) {
      mirrored(painter, () => paintRobe(painter));
      paintAbdomen(painter, face);
      paintArms(painter, face);
      paintRuff(painter);
      painter.at({ y: -24 }, () => paintQueenHead(painter, face));
    },
  };
}

function paintRobe(painter: Painter): void {
  const robe = svg('M0-10H40Q62 6 67 44Q56 40 50 52L0 40Z');
  painter.fill(robe, painter.linear(0, -10, 30, 52, [tint(ROBE, 0.1), shade(ROBE, 0.45)]));
  painter.stroke(svg('M40-10Q62 6 67 44Q56 40 50 52'), AMBER, 2);
}

function paintAbdomen(painter: Painter, { mood }: Face): void {
  const abdomen = svg('M-50 14C-54 50-22 64 0 68C22 64 54 50 50 14C46-14-46-14-50 14Z');
  const sting = svg('M-8 62L0 88L8 62Z');
  const isArmed = mood === 'attacking';
  painter.fill(sting, painter.linear(-8, 0, 8, 0, [WHITE, isArmed ? CORAL : 0x7c80bb]));
  if (isArmed) glow(painter, { x: 0, y: 74 }, 24, CORAL, 0.9);
  painter.fill(abdomen, painter.radial(-18, 16, 74, [tint(HONEY, 0.5), HONEY, shade(HONEY, 0.5)]));
  painter.inside(abdomen, () => {
    for (const y of [14, 35, 54]) painter.stroke(svg(`M-56 ${y}Q0 ${y + 26} 56 ${y}`), CHITIN, 9);
    painter.fill(oval(-28, 32, 7, 17, -0.5), css(WHITE, 0.22));
  });
  painter.rim(abdomen, -3, -3, css(shade(HONEY, 0.8), 0.5));
  painter.stroke(abdomen, CHITIN, 2);
}

/** One fist is on her hip, and the other holds a honey dipper for a sceptre. She shakes it as she attacks. */
function paintArms(painter: Painter, { mood }: Face): void {
  const isRaised = mood === 'attacking' || mood === 'gloating';
  const hand = isRaised ? { x: 66, y: -6 } : { x: 66, y: 18 };
  const arms = svg(`M-38 8Q-70 16-46 32M38 8Q54 26 ${hand.x} ${hand.y}`);
  painter.stroke(arms, CHITIN, 8);
  painter.stroke(arms, tint(ROBE, 0.35), 4.5);
  painter.at({ ...hand, turn: isRaised ? 0.32 : 0.16 }, () => {
    painter.stroke(svg('M0 26V-36'), shade(AMBER, 0.3), 4);
    glow(painter, { x: 0, y: -42 }, 20, AMBER, isRaised ? 0.9 : 0.4);
    for (const [index, radius] of [7, 10, 10, 7].entries()) {
      painter.fill(oval(0, -34 - index * 5.5, radius, 3.4), index % 2 ? tint(AMBER, 0.5) : AMBER);
    }
  });
  for (const { x, y } of [hand, { x: -45, y: 32 }]) painter.fill(oval(x, y, 6.5), ERMINE);
}

function paintRuff(painter: Painter): void {
  for (const tuft of [-3, 3, -2, 2, -1, 1, 0]) {
    painter.at({ x: tuft * 13.5, y: 12 - tuft * tuft * 1.6 }, () => {
      painter.fill(star(0, 0, 13, 10.5, 9), painter.linear(0, -10, 4, 14, [WHITE, ERMINE, 0xc9a8c8]));
      if (tuft !== 0) painter.fill(svg('M0 0l2.2 6h-4.4Z'), CHITIN);
    });
  }
  painter.fill(star(0, 16, 8, 7, 3), AMBER);
  painter.fill(oval(0, 16, 4.5), painter.radial(-1, 14, 6, [WHITE, CORAL, shade(CORAL, 0.4)]));
}
