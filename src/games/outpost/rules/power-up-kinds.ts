import { kindsIn } from '../../../engine/kinds.ts';
import type { PowerUp } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';

/** The two base power-ups, which enemies drop and recipes are made of. */
export const MATERIALS = ['health', 'movement'] as const;
export type Material = (typeof MATERIALS)[number];
export type Materials = Record<Material, number>;

/** What a running effect multiplies: its holder's speed, the damage it deals, and the harm it takes. */
export type Factor = 'speed' | 'damage' | 'harm';

export type Action = 'heal' | 'add-life' | 'turn-enemy' | 'halve-enemies' | 'boost';

/** A colour of the arcade's palette. */
export type Hue = 'amber' | 'blue' | 'coral' | 'cyan' | 'green' | 'orange' | 'pink' | 'violet';

export interface PowerUpRow extends PowerUp<never, unknown> {
  readonly summary: string;
  /** For where the name does not fit. */
  readonly shortName?: string;
  readonly colour: Hue;
  /** One character, for the terminal. */
  readonly symbol: string;
  readonly action: Action;
  readonly factors?: Readonly<Partial<Record<Factor, number>>>;
  /** With a recipe, it has a place in the laboratory and a slot on the belt. */
  readonly recipe: Readonly<Materials> | null;
}

/** A boost with no time or no factor would be spent for nothing. */
type Complete = { action: Exclude<Action, 'boost'> } | Required<Pick<PowerUpRow, 'factors' | 'duration'>>;

export const MAX_LIVES = 4;

function lasting(seconds: number): () => number {
  return () => ticksIn(seconds);
}

export const POWER_UPS = {
  health: {
    name: 'Health',
    summary: 'Back to full health',
    colour: 'coral',
    symbol: '+',
    action: 'heal',
    recipe: null,
  },
  movement: {
    name: 'Movement',
    summary: '66% faster for 1.5s',
    shortName: 'Speed',
    colour: 'cyan',
    symbol: '»',
    action: 'boost',
    factors: { speed: 1.66 },
    duration: lasting(1.5),
    recipe: null,
  },
  'extra-life': {
    name: 'Extra Life',
    summary: `One more life, up to ${MAX_LIVES}`,
    shortName: 'Life',
    colour: 'pink',
    symbol: '♥',
    action: 'add-life',
    recipe: { health: 4, movement: 0 },
  },
  'double-cross': {
    name: 'Double Cross',
    summary: 'An enemy fights for you for 12s',
    shortName: 'Cross',
    colour: 'green',
    symbol: '×',
    action: 'turn-enemy',
    duration: lasting(12),
    recipe: { health: 2, movement: 2 },
  },
  'double-damage': {
    name: 'Double Damage',
    summary: 'Hit twice as hard for 12s',
    shortName: 'Damage',
    colour: 'amber',
    symbol: '▲',
    action: 'boost',
    factors: { damage: 2 },
    duration: lasting(12),
    recipe: { health: 0, movement: 4 },
  },
  snap: {
    name: 'Snap',
    summary: 'Every second enemy vanishes',
    colour: 'violet',
    symbol: '*',
    action: 'halve-enemies',
    recipe: { health: 4, movement: 4 },
  },
  immunity: {
    name: 'Immunity',
    summary: 'Nothing hurts you for 6s',
    shortName: 'Immune',
    colour: 'blue',
    symbol: '◆',
    action: 'boost',
    factors: { harm: 0 },
    duration: lasting(6),
    recipe: { health: 3, movement: 2 },
  },
} as const satisfies Record<string, PowerUpRow & Complete>;

export type PowerUpKind = keyof typeof POWER_UPS;
export type CraftedKind = Exclude<PowerUpKind, Material>;

/** `safety` is the spell after a lost life. A turned enemy carries `double-cross`. */
export type TimerId = PowerUpKind | 'safety';

export function isCrafted(kind: PowerUpKind): kind is CraftedKind {
  return POWER_UPS[kind].recipe !== null;
}

export const POWER_UP_KINDS: readonly PowerUpKind[] = kindsIn(POWER_UPS);

/** In the order of the belt's slots and the laboratory's recipes. */
export const CRAFTED_KINDS: readonly CraftedKind[] = POWER_UP_KINDS.filter(isCrafted);

/** A table with an entry for each of some kinds. */
export function tableOf<Kind extends PowerUpKind, Entry>(
  kinds: readonly Kind[],
  entryFor: (row: PowerUpRow, kind: Kind) => Entry,
): Record<Kind, Entry> {
  const table: Record<string, Entry> = {};
  for (const kind of kinds) table[kind] = entryFor(POWER_UPS[kind], kind);
  return table;
}
