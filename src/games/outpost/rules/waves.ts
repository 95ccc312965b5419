import { ticksIn } from '../../../engine/time.ts';
import { ENEMY_KINDS, type EnemyKind } from './aliens/enemy-kinds.ts';
import type { PlanetId } from './planets.ts';

type Roster = readonly (readonly [kind: EnemyKind, count: number])[];

export interface Wave {
  /** The next pack waits while this many are on the map. */
  readonly crowd: number;
  readonly roster: Roster;
}

function wave(crowd: number, counts: Readonly<Partial<Record<EnemyKind, number>>>): Wave {
  return { crowd, roster: ENEMY_KINDS.map((kind) => [kind, counts[kind] ?? 0]) };
}

export const WAVES_PER_PLANET = 3;

export const WAVES: Readonly<Record<PlanetId, readonly [Wave, Wave, Wave]>> = {
  mire: [
    wave(6, { gnasher: 16 }),
    wave(10, { gnasher: 18, spitter: 6 }),
    wave(14, { gnasher: 20, spitter: 7, rammer: 3 }),
  ],
  glacier: [
    wave(12, { gnasher: 16, spitter: 6, rammer: 4 }),
    wave(15, { gnasher: 18, spitter: 6, rammer: 3, lurker: 4 }),
    wave(18, { gnasher: 22, spitter: 8, rammer: 5, lurker: 4 }),
  ],
  caldera: [
    wave(15, { gnasher: 16, spitter: 7, lurker: 5, caller: 2 }),
    wave(18, { gnasher: 20, spitter: 7, rammer: 5, caller: 3 }),
    wave(22, { gnasher: 22, spitter: 9, rammer: 5, lurker: 5, caller: 3 }),
  ],
  hollow: [
    wave(18, { gnasher: 18, spitter: 8, rammer: 4, lurker: 3, caller: 3 }),
    wave(22, { gnasher: 20, spitter: 10, rammer: 5, lurker: 6, caller: 3 }),
    wave(28, { gnasher: 26, spitter: 11, rammer: 7, lurker: 6, caller: 4 }),
  ],
};

export const PACING = {
  landingTicks: ticksIn(6),
  lullTicks: ticksIn(12),
  leavingTicks: ticksIn(2.5),
  /** Enemies arrive in packs of this many, this far apart. */
  packSize: 5,
  packTicks: ticksIn(2.5),
  /** How long the place of an arrival is marked. */
  arrivalTicks: ticksIn(1),
  bossArrivalTicks: ticksIn(2.5),
  /** In pixels from the player. */
  packDistance: { min: 120, max: 200 },
  bossDistance: { min: 64, max: 100 },
} as const;

/** Survival plays the planets' waves in order on one map, and then the last of them, ever larger. */
export const SURVIVAL = {
  toughnessPerWave: 0.05,
  growthPerWave: 0.12,
  largestCrowd: 60,
} as const;
