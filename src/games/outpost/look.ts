// What both views and the readouts agree on: colours, and the names of figures.
import type { Figure } from '../../cartridge/picture.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, BLUE, CORAL, CYAN, GREEN, ORANGE, PINK, VIOLET } from '../../draw/palette.ts';
import { isKindIn } from '../../engine/kinds.ts';
import { BOSSES, type BossKind } from './rules/aliens/boss-kinds.ts';
import { ENEMIES, type EnemyKind } from './rules/aliens/enemy-kinds.ts';
import { PLANET_IDS, type PlanetId } from './rules/planets.ts';
import { type Hue, POWER_UP_KINDS, POWER_UPS, type PowerUpKind, tableOf } from './rules/power-up-kinds.ts';

const HUES: Readonly<Record<Hue, Colour>> = {
  amber: AMBER,
  blue: BLUE,
  coral: CORAL,
  cyan: CYAN,
  green: GREEN,
  orange: ORANGE,
  pink: PINK,
  violet: VIOLET,
};

export const POWER_UP_COLOURS = tableOf(POWER_UP_KINDS, ({ colour }) => HUES[colour]);
export const SHORT_NAMES = tableOf(POWER_UP_KINDS, ({ name, shortName }) => shortName ?? name);

const FIXTURES = ['player', 'companion', 'laboratory', 'ship'] as const;

/** Enemies, bosses and power-ups go by their kinds, and the rest by their types. */
export type Subject =
  | { readonly type: (typeof FIXTURES)[number] }
  | { readonly type: 'enemy'; readonly kind: EnemyKind }
  | { readonly type: 'boss'; readonly kind: BossKind }
  | { readonly type: 'power-up'; readonly kind: PowerUpKind }
  | { readonly type: 'hazard'; readonly planet: PlanetId };

export function hazardFigure(planet: PlanetId): Figure {
  return `hazard-${planet}`;
}

/** What a figure shows, if it is one of this game's. */
export function subjectOf(figure: Figure): Subject | undefined {
  if (isKindIn(ENEMIES, figure)) return { type: 'enemy', kind: figure };
  if (isKindIn(BOSSES, figure)) return { type: 'boss', kind: figure };
  if (isKindIn(POWER_UPS, figure)) return { type: 'power-up', kind: figure };
  const planet = PLANET_IDS.find((id) => hazardFigure(id) === figure);
  if (planet) return { type: 'hazard', planet };
  const type = FIXTURES.find((fixture) => fixture === figure);
  return type && { type };
}

/** A stored picture may name a scenery from another release. */
export function planetNamed(scenery: string): PlanetId {
  return PLANET_IDS.find((id) => id === scenery) ?? PLANET_IDS[0];
}

/** In pixels: nearer to the player than this, a ghost goes unnamed. */
export const GHOST_NAME_GAP = 36;
