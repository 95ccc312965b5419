// The colours of each planet's ground. They are duller and darker than any actor's.
import type { Colour } from '../../../../draw/colour.ts';
import type { PlanetId } from '../../rules/planets.ts';

/** The two tones of a surface, and the light that catches its edge. */
type Tones = readonly [main: Colour, mottle: Colour, lit: Colour];

export interface Landscape {
  /** For outlines and shadows. */
  readonly ink: Colour;
  readonly soil: Tones;
  /** Moss, drifts, ash or lichen. */
  readonly patch: Tones;
  readonly trail: Tones;
  readonly plateau: Tones;
  /** A cliff's face, from the top down. */
  readonly face: readonly [Colour, Colour, Colour];
  readonly hazard: Tones;
  /** Where a pool meets its bank, a little further out, and in its midst. */
  readonly pool: readonly [foam: Colour, shallows: Colour, deep: Colour];
  /** How far a bank drops to its pool, in pixels. */
  readonly bank: number;
  /** Its pools are empty space, with no waterline. */
  readonly isAdrift?: true;
  /** The light that a pool throws on its shore. */
  readonly shoreLight?: Colour;
}

export const LANDSCAPES: Readonly<Record<PlanetId, Landscape>> = {
  mire: {
    ink: 0x221c3a,
    soil: [0x4a3e65, 0x50436b, 0x75668f],
    patch: [0x316067, 0x2b555f, 0x43807e],
    trail: [0x675476, 0x6f5b7c, 0x85739a],
    plateau: [0x6b5b8a, 0x766596, 0xa896bf],
    face: [0x4d3f6b, 0x40345c, 0x302749],
    hazard: [0x413f27, 0x373522, 0x8c9440],
    pool: [0x8fdde0, 0x2f86a3, 0x1c5078],
    bank: 5,
  },
  glacier: {
    ink: 0x1b2447,
    soil: [0x4a5f8c, 0x506694, 0x7890ba],
    patch: [0x7088b4, 0x7a93bd, 0x9db4d6],
    trail: [0x42527c, 0x3e4d75, 0x6479a4],
    plateau: [0xa3badb, 0xb1c7e4, 0xe2f0fc],
    face: [0x5a94c6, 0x4274ae, 0x30528c],
    hazard: [0x3f8db3, 0x4a9dc0, 0xb0e6f5],
    pool: [0xb5e4f2, 0x23578a, 0x122a52],
    bank: 5,
  },
  caldera: {
    ink: 0x1a1019,
    soil: [0x3d2c35, 0x44313a, 0x6b4d50],
    patch: [0x4d4650, 0x554e58, 0x6e6670],
    trail: [0x5c3933, 0x654036, 0x805342],
    plateau: [0x6b4a48, 0x77544e, 0xae7f68],
    face: [0x4e3139, 0x3e2630, 0x2d1b27],
    hazard: [0x21141c, 0x2a171d, 0xa8402a],
    pool: [0xffd76a, 0xf58a2e, 0xb9341c],
    bank: 4,
    shoreLight: 0xff6a2a,
  },
  hollow: {
    ink: 0x120e2b,
    soil: [0x2f3163, 0x34376b, 0x565b9c],
    patch: [0x48387c, 0x503d88, 0x6f55ab],
    trail: [0x2f4a78, 0x335280, 0x4c7aa6],
    plateau: [0x6263ad, 0x6f72bd, 0xb7c2f7],
    face: [0x4d47a0, 0x3a3382, 0x292262],
    hazard: [0x2a0f3a, 0x43124f, 0xd94fc0],
    pool: [0x1b1647, 0x120f33, 0x0a0920],
    bank: 11,
    isAdrift: true,
    shoreLight: 0x5fd0ff,
  },
};
