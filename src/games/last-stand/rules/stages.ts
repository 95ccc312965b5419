import type { BossKind } from './boss-kinds.ts';
import type { Cue } from './scripts/cue.ts';
import { FOUNDRY } from './scripts/foundry.ts';
import { HARBOUR } from './scripts/harbour.ts';
import { ORBIT } from './scripts/orbit.ts';
import { STORM } from './scripts/storm.ts';
import { SUNSET_RUINS } from './scripts/sunset-ruins.ts';

export interface Stage {
  readonly name: string;
  readonly boss: BossKind;
  /** In the order of their times. */
  readonly script: readonly Cue[];
  /** Of enemy fire, in units a second. */
  readonly shotSpeed: number;
  /** What its robots' health is multiplied by, rounding down. */
  readonly toughness: number;
  /** How many shots a rotor fires at once. A bulwark fires two more. */
  readonly volley: number;
  /** Of a hero who starts here. */
  readonly weaponLevel: number;
}

export const STAGES: readonly Stage[] = [
  {
    name: 'Sunset Ruins',
    boss: 'iron-warden',
    script: SUNSET_RUINS,
    shotSpeed: 340,
    toughness: 1,
    volley: 1,
    weaponLevel: 1,
  },
  {
    name: 'Harbour',
    boss: 'leviathan',
    script: HARBOUR,
    shotSpeed: 370,
    toughness: 1.4,
    volley: 1,
    weaponLevel: 2,
  },
  {
    name: 'Foundry',
    boss: 'furnace',
    script: FOUNDRY,
    shotSpeed: 400,
    toughness: 1.9,
    volley: 1,
    weaponLevel: 2,
  },
  {
    name: 'Storm',
    boss: 'tempest',
    script: STORM,
    shotSpeed: 440,
    toughness: 2.3,
    volley: 3,
    weaponLevel: 3,
  },
  {
    name: 'Orbit',
    boss: 'overmind',
    script: ORBIT,
    shotSpeed: 480,
    toughness: 2.6,
    volley: 3,
    weaponLevel: 3,
  },
];

/** By its number, from 1. */
export function stageAt(level: number): Stage {
  const stage = STAGES[level - 1];
  if (!stage) throw new RangeError(`There is no stage ${level}`);
  return stage;
}
