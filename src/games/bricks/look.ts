// What both views and the readouts agree on: colours, and the names of figures and sceneries.
import type { Figure } from '../../cartridge/picture.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, MUTED, ORANGE, PINK, TEXT, VIOLET } from '../../draw/palette.ts';
import type { BossId } from './rules/bosses/state.ts';
import { BRICK_KINDS, type BrickKind } from './rules/brick-kinds.ts';
import { waveOf } from './rules/endless/index.ts';
import { POWER_IDS } from './rules/power-ups.ts';
import type { BricksState, PowerId } from './rules/state.ts';

export const BRICK_COLOURS: Readonly<Record<BrickKind, Colour>> = {
  1: 0x45d98a,
  2: 0xffc933,
  3: 0xff4f5e,
  4: TEXT,
  5: 0x2f7dff,
  6: VIOLET,

  d: 0xf0424f,
  e: 0xff9030,
  f: 0x3fc65c,
  g: 0x3b82f6,
  h: 0xffdd3c,
  i: 0xe052d6,
  j: 0xf4f5fb,
  k: 0x565c73,

  a: 0xb9c8dc,
  b: 0x8fa3c0,
  c: 0x6c82a8,
  v: 0x6c82a8,
  x: 0x9df2dd,
  y: 0x45d6bb,
  z: 0x17a596,
  '*': 0xff5a2b,
  '!': 0xa5e22e,

  '#': 0xa8765a,
  '@': 0x9a5cf0,
  E: 0x3d4466,

  F: 0xf56a72,
  G: 0xffa95c,
  H: 0x6ad681,
  I: 0x6aa2f8,
  J: 0xffe670,
  K: 0xe87fe0,
};

export const POWER_COLOURS: Readonly<Record<PowerId, Colour>> = {
  E: GREEN,
  S: PINK,
  M: CYAN,
  F: ORANGE,
  T: VIOLET,
  G: 0xffe14d,
  L: CORAL,

  ball: 0x8fe9ff,
  slow: 0x6aa2f8,
  life: 0xff7aa8,
  floor: 0x45d6bb,
  joker: 0xd98bff,
  random: TEXT,
  blast: 0xff7a3d,
  'magnet-good': 0xa5e22e,
  time: 0x9df2dd,
  gold: AMBER,

  frozen: 0xa8dcff,
  dark: 0x8a7fd6,
  chaos: 0xe052d6,
  'magnet-bad': 0xf0424f,
  ghost: 0xc9cff0,
  cancel: 0xff5a5a,
  weak: MUTED,

  'points-200': 0xd99a62,
  'points-500': 0xc9d3e6,
  'points-1000': AMBER,
  'points-2000': 0x6fe8a8,
  'points-5000': 0x6fd3ff,
  'points-10000': 0xff9be0,
};

/** The plain character on a capsule. Those of points all have the same. */
export const POWER_SYMBOLS: Readonly<Record<PowerId, string>> = {
  E: 'E',
  S: 'S',
  M: 'M',
  F: 'F',
  T: 'T',
  G: 'G',
  L: 'L',

  ball: 'B',
  slow: '<',
  life: '+',
  floor: '=',
  joker: 'J',
  random: '?',
  blast: 'X',
  'magnet-good': 'U',
  time: '&',
  gold: '$',

  frozen: '*',
  dark: 'D',
  chaos: 'C',
  'magnet-bad': 'N',
  ghost: '~',
  cancel: '!',
  weak: 'W',

  'points-200': '$',
  'points-500': '$',
  'points-1000': '$',
  'points-2000': '$',
  'points-5000': '$',
  'points-10000': '$',
};

export function brickFigure(kind: BrickKind): Figure {
  return `brick-${kind}`;
}

export function powerFigure(power: PowerId): Figure {
  return `power-${power}`;
}

export function bossFigure(boss: BossId): Figure {
  return `boss-${boss}`;
}

export function brickKindOf(figure: Figure): BrickKind | undefined {
  return BRICK_KINDS.find((kind) => brickFigure(kind) === figure);
}

export function powerOf(figure: Figure): PowerId | undefined {
  return POWER_IDS.find((power) => powerFigure(power) === figure);
}

const WORLDS = ['world-1', 'world-2', 'world-3'] as const;
const CLASSIC_SKIES = ['level-1', 'level-2'] as const;
const OPEN_SKIES = [...WORLDS, ...CLASSIC_SKIES] as const;
export const SCENERIES = [...OPEN_SKIES, 'boss'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** A stored picture may name one from another release. */
export function sceneryNamed(name: string): Scenery {
  return SCENERIES.find((scenery) => scenery === name) ?? 'level-1';
}

/** A campaign level has its world's. Other levels, and Endless's waves, take the skies in turn. */
export function sceneryOf({ mode, ufo, level, levels, feed }: BricksState): Scenery {
  if (ufo) return 'boss';
  const skies = mode === 'classic' ? CLASSIC_SKIES : OPEN_SKIES;
  const turn = feed ? waveOf(feed) : (levels[level]?.world ?? level + 1);
  return skies[(turn - 1) % skies.length] ?? 'level-1';
}
