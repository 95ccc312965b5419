import type { Paints } from '../../../../draw/cells/dots.ts';
import { AMBER, BLUE, CYAN, GREEN, INK, ORANGE, PINK, TEXT } from '../../../../draw/palette.ts';

/** A capital is a colour, and its small letter the shade of it. */
export const PAINTS = {
  W: TEXT,
  w: 0xb4bcdc,
  E: 0x7c87b8,
  e: 0x4c547c,
  k: INK,
  S: 0xffd0a6,
  s: 0xc98a5e,
  N: 0xc0803c,
  n: 0x8e5428,
  L: 0xfff3c4,
  Y: AMBER,
  y: 0xd08a26,
  O: ORANGE,
  o: 0xe0562a,
  R: 0xff4f5e,
  r: 0xc02848,
  G: GREEN,
  g: 0x2c9c6c,
  C: CYAN,
  c: 0x2b93c4,
  B: BLUE,
  b: 0x2c4fb0,
  P: PINK,
  V: 0xb07cff,
  v: 0x7a40dc,
} as const satisfies Paints;
