// The saucer is painted larger than life, and scaled to the box that the rules give it.
import { glow, streak } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import { type Sprite, scaled } from '../../../../draw/canvas/sprite.ts';
import { css, tint } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, INK, ORANGE, VIOLET, WHITE } from '../../../../draw/palette.ts';
import { UFO_SIZE } from '../../rules/board.ts';
import { COLUMN } from '../field.ts';
import { cockpitSprite, type Mood } from './pilot.ts';

const PAINTED_WIDTH = 352;
const SCALE = (UFO_SIZE.width * COLUMN) / PAINTED_WIDTH;
/** The deck lies this far below the middle, because the dome is taller than the belly. */
const DECK_DROP = 11;
const BOUNDS = { x: -184, y: -80, width: 368, height: 184 };
const DECK = 'M-176 4C-130-52 130-52 176 4C130 38-130 38-176 4Z';
const SKIRT = 'M-176 4L-170 20C-120 58 120 58 170 20L176 4Z';

/** The hull takes these in turn as its health falls. */
const SCARS = [
  { x: 122, y: 4, cracks: 'M104 20l10-12-5-6 12-9M114 8l14 2 8-8' },
  { x: -112, y: 0, cracks: 'M-140 8l16-5 3-10 14-3M-121-7l9 13-6 9 12 8' },
  { x: 34, y: 18, cracks: 'M8 30l12-10 14 3 8-10M34 23l16 5 12-8M-58 26l8-9-6-6' },
];
export const MOST_SCARS = SCARS.length;
export const LAMP_FRAMES = 3;

/** Every part has its origin at the middle of the UFO's box. */
function part(key: string, paint: (painter: Painter) => void): Sprite {
  const lowered = (painter: Painter): void => painter.at({ y: DECK_DROP }, () => paint(painter));
  return scaled({ key: `ufo ${key}`, bounds: BOUNDS, paint: lowered }, SCALE);
}

/** Each `frame` moves the lamps on, and the jets with them. */
export function hullSprite(scars: number, frame: number): Sprite {
  return part(`hull ${scars} ${frame}`, (painter) => {
    paintBelly(painter, frame);
    paintDeck(painter, scars);
    paintLamps(painter, frame);
  });
}

export function domeSprite(mood: Mood, gaze: number): Sprite {
  const cockpit = cockpitSprite(mood, gaze);
  return part(cockpit.key, cockpit.paint);
}

export const WHITE_HOT_HULL = part('white-hot', (painter) => {
  for (const outline of [SKIRT, DECK]) painter.fill(svg(outline), WHITE);
});

function paintBelly(painter: Painter, frame: number): void {
  for (const x of [-104, 104]) {
    streak(painter, { x, y: 46 }, { x: x * 1.06, y: 80 + frame * 5 }, 13, CYAN);
    streak(painter, { x, y: 46 }, { x: x * 1.04, y: 66 + frame * 3 }, 6, WHITE);
    painter.fill(box(x - 17, 24, 34, 25, 7), painter.linear(x - 17, 0, x + 17, 0, [0x7c82b8, 0x292a55]));
  }
  painter.fill(oval(0, 32, 92, 28), painter.linear(-90, 0, 90, 0, [0x4a4888, 0x1d1b42]));
  painter.fill(oval(0, 54, 42, 13), 0x15132f);
  painter.fill(oval(0, 56, 31, 8), painter.radial(0, 56, 31, [WHITE, AMBER, CORAL]));
  glow(painter, { x: 0, y: 56 }, 36, CORAL, 0.6);
}

function paintDeck(painter: Painter, scars: number): void {
  const deck = svg(DECK);
  painter.fill(svg(SKIRT), painter.linear(-170, 0, 170, 0, [0x6a4cc4, 0x412c8f, 0x251858]));
  painter.fill(deck, painter.linear(-70, -60, 40, 60, [WHITE, 0xc0c6ec, 0x7c80bb, 0x494783]));
  painter.inside(deck, () => {
    for (let seam = -4; seam <= 4; seam++) {
      painter.stroke(svg(`M${seam * 15}-24Q${seam * 40}-12 ${seam * 52} 34`), css(0x2c2860, 0.4), 1.2);
    }
    painter.stroke(oval(0, -14, 118, 29), 0x6f4fd6, 7);
    painter.stroke(oval(0, -12, 122, 31), css(WHITE, 0.4));
    for (const { x, y, cracks } of SCARS.slice(0, scars)) {
      painter.fill(oval(x, y, 38), painter.radial(x, y, 38, [css(INK, 0.85), css(INK, 0)]));
      painter.stroke(svg(cracks), INK, 4);
      painter.halo(CORAL, 6, () => painter.stroke(svg(cracks), ORANGE, 1.3));
    }
  });
  painter.rim(deck, 1, 2.5, css(WHITE, 0.8));
  painter.rim(deck, 0, -2, tint(VIOLET, 0.5));
}

function paintLamps(painter: Painter, frame: number): void {
  for (let lamp = -4; lamp <= 4; lamp++) {
    const x = Math.sin(lamp * 0.29) * 166;
    const y = 3 + Math.cos(lamp * 0.29) * 36;
    const isLit = (lamp + 4) % LAMP_FRAMES === frame;
    const colour = isLit ? AMBER : CORAL;
    glow(painter, { x, y }, isLit ? 24 : 16, colour, 0.7);
    painter.fill(oval(x, y, 7 - Math.abs(lamp) * 0.5, 4, -lamp * 0.09), tint(colour, isLit ? 0.7 : 0.35));
  }
}
