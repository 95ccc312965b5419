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
    // The first comes in pairs, which leaves a newcomer time to read the lessons.
    wave(2, { gnasher: 12 }),
    wave(4, { gnasher: 16, spitter: 5 }),
    wave(9, { gnasher: 17, spitter: 7, rammer: 3 }),
  ],
  glacier: [
    wave(11, { gnasher: 14, spitter: 7, rammer: 4 }),
    wave(14, { gnasher: 16, spitter: 7, rammer: 3, lurker: 5 }),
    wave(16, { gnasher: 17, spitter: 8, rammer: 5, lurker: 5 }),
  ],
  caldera: [
    wave(17, { gnasher: 14, spitter: 8, rammer: 3, lurker: 5, caller: 2 }),
    wave(20, { gnasher: 16, spitter: 9, rammer: 6, lurker: 3, caller: 3 }),
    wave(22, { gnasher: 17, spitter: 10, rammer: 6, lurker: 6, caller: 3 }),
  ],
  hollow: [
    wave(21, { gnasher: 14, spitter: 9, rammer: 5, lurker: 4, caller: 3 }),
    wave(25, { gnasher: 16, spitter: 10, rammer: 7, lurker: 6, caller: 3 }),
    wave(28, { gnasher: 18, spitter: 12, rammer: 8, lurker: 7, caller: 3 }),
  ],
};

export const PACING = {
  landingTicks: ticksIn(6),
  lullTicks: ticksIn(12),
  leavingTicks: ticksIn(2.5),
  /** Enemies arrive in packs of this many at most, this far apart. */
  packSize: 6,
  packTicks: ticksIn(2),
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
  largestCrowd: 45,
} as const;
