// How each brick looks beyond its colour. The characters tell the kinds apart without colour, and in ASCII.
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, TEXT, VIOLET } from '../../../draw/palette.ts';
import type { BrickKind } from '../rules/brick-kinds.ts';

/** A raised brick with a mark in its middle. */
export interface Bevelled {
  /** From the widest. `#` stands for the strength. */
  readonly marks: readonly string[];
  readonly ink?: Colour;
  readonly stripes?: readonly Colour[];
}

/** A flat brick that joins its neighbours in one face, as the pixels of a picture or the stones of a wall do. */
export interface Flat {
  /** Repeated along each row. Without one, the brick has only a fine seam. */
  readonly texture?: string;
  readonly ink?: Colour;
}

const PAINT: Flat = {};

export const FINISHES: Readonly<Record<BrickKind, Bevelled | Flat>> = {
  1: { marks: ['•'] },
  2: { marks: ['• •', '••', '2'] },
  3: { marks: ['• • •', '•••', '3'] },
  4: { marks: ['/////', '///', '//', '/'] },
  5: { marks: ['<<*>>', '<*>', '<>', '¤'], ink: TEXT },
  6: { marks: ['(#)', '~#', '~'], stripes: [CORAL, AMBER, GREEN, CYAN, VIOLET] },

  d: PAINT,
  e: PAINT,
  f: PAINT,
  g: PAINT,
  h: PAINT,
  i: PAINT,
  j: PAINT,
  // Too dark to show by its face alone where there is no colour.
  k: { texture: '░', ink: 0x8a90b0 },

  a: { marks: ['○'] },
  b: { marks: ['○ ○', '○○', '2'] },
  c: { marks: ['○ ○ ○', '○○○', '○3', '3'] },
  v: { marks: ['?'] },
  x: { marks: ['+'] },
  y: { marks: ['+ +', '++', '+'] },
  z: { marks: ['+ + +', '+++', '+3', '+'] },
  '*': { marks: ['*TNT*', 'TNT', '!!', '!'], ink: TEXT },
  '!': { marks: ['\\♣/', '♣'] },

  '#': { texture: '─┬─┴─' },
  '@': { texture: '╱╲', ink: 0xe6d4ff },
  E: { texture: '╳', ink: 0x747ca4 },

  F: PAINT,
  G: PAINT,
  H: PAINT,
  I: PAINT,
  J: PAINT,
  K: PAINT,
};
