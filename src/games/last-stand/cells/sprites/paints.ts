import type { Paints } from '../../../../draw/cells/dots.ts';
import { AMBER, BLUE, CYAN, MUTED, ORANGE, STEEL, TEXT, VIOLET } from '../../../../draw/palette.ts';

/**
 * The letters of every sprite; a small letter is mostly the shadow of its capital. All but `k` and `d` count
 * as lit, so that without colour a figure is solid, and its eyes and seams are holes.
 */
export const PAINTS = {
  k: 0x141226,
  d: 0x3a3f63,
  e: STEEL,
  w: MUTED,
  W: TEXT,
  p: 0xffa396,
  R: 0xf2505c,
  r: 0xb02a45,
  L: 0xfff0a8,
  Y: AMBER,
  y: 0xd98f2b,
  O: ORANGE,
  o: 0xb8522b,
  G: 0xb4d95e,
  g: 0x5f9440,
  T: 0x45c4b8,
  t: 0x22788f,
  C: CYAN,
  B: BLUE,
  V: VIOLET,
  v: 0x7a4fd6,
} as const satisfies Paints;
