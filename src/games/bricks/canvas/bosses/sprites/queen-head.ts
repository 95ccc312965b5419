import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { css, mix, shade, tint } from '../../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, WHITE } from '../../../../../draw/palette.ts';
import { type Face, type Mood, mirrored } from './face.ts';
import { CHITIN, HONEY } from './hive.ts';

const LIPS = 0xd6285a;
const SHADOWED_LID = 0xa24de0;
/** By wear. */
const IRISES = [0x9a4bff, 0xe0409a, 0xff3030];
/** Her crown slips by so many radians in each phase. */
const CROWN_SLIP = 0.16;

const SMIRK = 'M-13 15Q0 21 15 12Q10 25 0 25Q-9 24-13 15Z';
const MOUTHS: Readonly<Record<Mood, string>> = {
  proud: SMIRK,
  blinking: SMIRK,
  hurt: 'M-9 25Q-10 12 0 12Q10 12 9 25Q0 28-9 25Z',
  attacking: 'M-15 24Q-13 12 0 14Q13 12 15 24Q0 29-15 24Z',
  gloating: 'M-18 11Q0 17 18 11Q14 29 0 29Q-14 29-18 11Z',
};

export function paintQueenHead(painter: Painter, face: Face): void {
  const head = svg('M0-31C26-31 42-18 41 0C40 20 18 33 0 33C-18 33-40 20-41 0C-42-18-26-31 0-31Z');
  const skin = mix(HONEY, CORAL, face.wear * 0.16);
  mirrored(painter, () => {
    painter.stroke(svg('M22-24C30-52 56-58 58-42C59-34 48-32 47-40'), tint(CHITIN, 0.3), 3.5);
    painter.fill(oval(48, -40, 5), painter.radial(47, -42, 7, [WHITE, AMBER]));
  });
  painter.fill(head, painter.radial(-14, -12, 62, [tint(skin, 0.6), skin, shade(skin, 0.4)]));
  painter.inside(head, () => {
    painter.fill(svg('M-44 2Q-34-26-12-22Q-4-20 0-13Q4-20 12-22Q34-26 44 2V-34H-44Z'), CHITIN);
    for (const x of [-27, 27]) painter.fill(oval(x, 14, 8, 5), css(CORAL, 0.5));
  });
  painter.stroke(head, CHITIN, 2);
  mirrored(painter, (side) => paintEye(painter, face, side));
  paintMouth(painter, face.mood);
  painter.at({ x: face.wear * 4, y: -25, turn: face.wear * CROWN_SLIP }, () => paintCrown(painter));
}

function paintEye(painter: Painter, { mood, gaze, wear }: Face, side: number): void {
  const eye = svg('M5 3Q8-9 20-11Q29-12 34-9Q33 8 19 9Q10 9 5 3Z');
  if (mood === 'hurt') {
    painter.stroke(svg('M30-9L9 1L30 6'), CHITIN, 4);
    return;
  }
  if (mood === 'gloating') {
    painter.stroke(svg('M8 3Q19-13 32-1l5-4'), CHITIN, 4);
    return;
  }
  const frown = mood === 'attacking' ? 5 : wear * 2;
  const lid = mood === 'blinking' ? 'M0 12L38 8' : `M0 ${frown - 1}L38-11`;
  const x = 18 + gaze * side * 4;
  painter.fill(eye, WHITE);
  painter.inside(eye, () => {
    painter.fill(oval(x, 2, 7), IRISES[wear] ?? CORAL);
    painter.fill(oval(x, 2, 3.4), CHITIN);
    painter.fill(oval(x - 2.5 * side, 0.5, 1.7), WHITE);
    painter.fill(svg(`${lid}V-20H0Z`), SHADOWED_LID);
    painter.stroke(svg(lid), CHITIN, 2.5);
  });
  painter.stroke(eye, CHITIN, 2);
  painter.stroke(svg('M33-9l6-4M33-5l7-1'), CHITIN, 2);
}

function paintMouth(painter: Painter, mood: Mood): void {
  const mouth = svg(MOUTHS[mood]);
  painter.fill(mouth, 0x3a0c2a);
  painter.inside(mouth, () => painter.fill(svg('M-11 10l4 13 4-13ZM3 10l4 12 4-12Z'), WHITE));
  painter.stroke(mouth, LIPS, 2.6);
}

function paintCrown(painter: Painter): void {
  const crown = svg('M-20 0L-26-22L-12-12L0-28L12-12L26-22L20 0Q0 5-20 0Z');
  painter.fill(crown, painter.linear(-22, -24, 22, 4, [tint(AMBER, 0.8), AMBER, shade(AMBER, 0.4)]));
  painter.rim(crown, 1, 1.5, css(WHITE, 0.7));
  painter.stroke(crown, shade(AMBER, 0.7), 1.2);
  for (const x of [-26, 0, 26]) painter.fill(oval(x, x === 0 ? -28 : -22, 3.2), WHITE);
  for (const x of [-12, 12]) painter.fill(oval(x, -4, 2.6), CYAN);
  painter.fill(svg('M0-13l5 7-5 7-5-7Z'), LIPS);
}
