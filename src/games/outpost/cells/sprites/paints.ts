import type { Paints } from '../../../../draw/cells/dots.ts';
import { AMBER, BLUE, CYAN, GREEN, INK, ORANGE, TEXT } from '../../../../draw/palette.ts';

/**
 * A capital is a colour, and its small letter the shade of it. All but `k`, `e` and `d` are bright enough
 * to count as lit where there is no colour, so a body stays whole there and its eyes are holes.
 */
export const PAINTS = {
  W: TEXT,
  w: 0xa9b2d6,
  S: 0x7c87b8,
  e: 0x565f88,
  d: 0x393d63,
  k: INK,
  L: 0xfff3c4,
  Y: AMBER,
  y: 0xd08a26,
  O: ORANGE,
  o: 0xd9532b,
  R: 0xff5a5f,
  r: 0xb82c48,
  G: GREEN,
  g: 0x2c9c6c,
  A: 0xc3e84a,
  a: 0x7aa82e,
  I: 0xc4f4ff,
  C: CYAN,
  c: 0x2b93c4,
  B: BLUE,
  P: 0xff7ad0,
  p: 0xc23a9a,
  V: 0xa878f8,
  v: 0x7043c8,
} as const satisfies Paints;

/** Every letter in one colour but the darkest, which keeps a face in a flash. */
export function silhouette(colour: number): Paints {
  return { ...Object.fromEntries(Object.keys(PAINTS).map((letter) => [letter, colour])), k: INK };
}

/** An enemy that has changed sides wears green, whatever it wore before. */
export const ALLY_PAINTS: Paints = {
  ...Object.fromEntries(
    Object.keys(PAINTS).map((letter) => [letter, letter === letter.toUpperCase() ? PAINTS.G : PAINTS.g]),
  ),
  W: PAINTS.W,
  k: INK,
};

export const SHADOW = silhouette(INK);
