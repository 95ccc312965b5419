// What both views and the readouts agree on: colours, and the names of figures and sceneries.
import type { Figure } from '../../cartridge/picture.ts';
import type { Colour } from '../../draw/colour.ts';
import { CORAL, CYAN, GREEN, ORANGE, PINK, TEXT, VIOLET } from '../../draw/palette.ts';
import { BRICK_KINDS, type BrickKind } from './rules/brick-kinds.ts';
import { POWER_IDS } from './rules/power-ups.ts';
import type { BricksState, PowerId } from './rules/state.ts';

export const BRICK_COLOURS: Readonly<Record<BrickKind, Colour>> = {
  1: 0x45d98a,
  2: 0xffc933,
  3: 0xff4f5e,
  4: TEXT,
  5: 0x2f7dff,
  6: VIOLET,
};

export const POWER_COLOURS: Readonly<Record<PowerId, Colour>> = {
  E: GREEN,
  S: PINK,
  M: CYAN,
  F: ORANGE,
  T: VIOLET,
  G: 0xffe14d,
  L: CORAL,
};

export function brickFigure(kind: BrickKind): Figure {
  return `brick-${kind}`;
}

export function powerFigure(power: PowerId): Figure {
  return `power-${power}`;
}

export function brickKindOf(figure: Figure): BrickKind | undefined {
  return BRICK_KINDS.find((kind) => brickFigure(kind) === figure);
}

export function powerOf(figure: Figure): PowerId | undefined {
  return POWER_IDS.find((power) => powerFigure(power) === figure);
}

const SCENERIES = ['level-1', 'level-2', 'boss'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** A stored picture may name one from another release. */
export function sceneryNamed(name: string): Scenery {
  return SCENERIES.find((scenery) => scenery === name) ?? 'level-1';
}

/** However many levels there are, they take the two skies in turn. */
export function sceneryOf({ ufo, level }: BricksState): Scenery {
  if (ufo) return 'boss';
  return level % 2 === 0 ? 'level-1' : 'level-2';
}
