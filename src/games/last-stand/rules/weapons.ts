import type { Size } from '../../../engine/geometry.ts';

export type WeaponId = 'blaster' | 'beam' | 'rockets';

/** `plain` and `piercing` are Classic's. A blaster fires `plain` bullets too. */
export type BulletKind = 'plain' | 'piercing' | 'beam' | 'rocket';

export interface BulletRow extends Size {
  /** In units a second. */
  readonly speed: number;
  /** Whether it flies on through robots. Any boss stops it. */
  readonly pierces: boolean;
  /** Whether a shut shield or armour stops it. */
  readonly isDeflected: boolean;
  /** The share of its speed by which it can turn to a target each tick. */
  readonly homing: number;
}

export const BULLETS: Readonly<Record<BulletKind, BulletRow>> = {
  plain: { width: 44, height: 20, speed: 1300, pierces: false, isDeflected: true, homing: 0 },
  piercing: { width: 140, height: 36, speed: 1900, pierces: true, isDeflected: false, homing: 0 },
  beam: { width: 180, height: 36, speed: 2400, pierces: true, isDeflected: false, homing: 0 },
  rocket: { width: 56, height: 24, speed: 850, pierces: false, isDeflected: false, homing: 0.09 },
};

/** One bullet of a volley: how far below the muzzle it starts, and how far it sinks for each unit forward. */
type Barrel = readonly [offset: number, slope: number];

export interface Gun {
  readonly bullet: BulletKind;
  readonly damage: number;
  readonly reloadSeconds: number;
  readonly barrels: readonly Barrel[];
}

interface WeaponRow {
  readonly name: string;
  readonly levels: readonly [Gun, Gun, Gun];
}

export const MAX_WEAPON_LEVEL = 3;

const SINGLE: readonly Barrel[] = [[0, 0]];
const TWIN: readonly Barrel[] = [
  [-20, 0],
  [20, 0],
];

/** Pairs of barrels that point outwards, one pair a slope. */
function splayed(...slopes: number[]): Barrel[] {
  return slopes.flatMap((slope): Barrel[] => [
    [-20, -slope],
    [20, slope],
  ]);
}

export const CLASSIC_GUN: Gun = { bullet: 'plain', damage: 1, reloadSeconds: 0.3, barrels: SINGLE };
export const PIERCING_GUN: Gun = { ...CLASSIC_GUN, bullet: 'piercing', damage: 2 };

export const WEAPONS: Readonly<Record<WeaponId, WeaponRow>> = {
  blaster: {
    name: 'Blaster',
    levels: [
      { bullet: 'plain', damage: 1, reloadSeconds: 0.23, barrels: TWIN },
      { bullet: 'plain', damage: 1, reloadSeconds: 0.23, barrels: [...TWIN, ...splayed(0.14)] },
      { bullet: 'plain', damage: 1, reloadSeconds: 0.23, barrels: [...TWIN, ...splayed(0.1, 0.24)] },
    ],
  },
  beam: {
    name: 'Beam',
    levels: [
      { bullet: 'beam', damage: 2, reloadSeconds: 0.18, barrels: SINGLE },
      { bullet: 'beam', damage: 3, reloadSeconds: 0.18, barrels: SINGLE },
      { bullet: 'beam', damage: 2, reloadSeconds: 0.18, barrels: TWIN },
    ],
  },
  rockets: {
    name: 'Rockets',
    levels: [
      { bullet: 'rocket', damage: 2, reloadSeconds: 0.38, barrels: splayed(0.2) },
      { bullet: 'rocket', damage: 2, reloadSeconds: 0.42, barrels: [...SINGLE, ...splayed(0.4)] },
      { bullet: 'rocket', damage: 2, reloadSeconds: 0.45, barrels: splayed(0.2, 0.7) },
    ],
  },
};
