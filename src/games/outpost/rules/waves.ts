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
    wave(2, { gnasher: 18 }),
    wave(6, { gnasher: 24, spitter: 8 }),
    wave(13, { gnasher: 26, spitter: 10, rammer: 5 }),
  ],
  glacier: [
    wave(16, { gnasher: 22, spitter: 10, rammer: 6 }),
    wave(20, { gnasher: 24, spitter: 10, rammer: 5, lurker: 7 }),
    wave(23, { gnasher: 26, spitter: 13, rammer: 8, lurker: 7 }),
  ],
  caldera: [
    wave(24, { gnasher: 22, spitter: 12, rammer: 4, lurker: 8, caller: 3 }),
    wave(28, { gnasher: 24, spitter: 14, rammer: 9, lurker: 4, caller: 4 }),
    wave(32, { gnasher: 26, spitter: 16, rammer: 9, lurker: 9, caller: 4 }),
  ],
  hollow: [
    wave(30, { gnasher: 22, spitter: 14, rammer: 8, lurker: 6, caller: 4 }),
    wave(35, { gnasher: 24, spitter: 16, rammer: 10, lurker: 9, caller: 4 }),
    wave(40, { gnasher: 28, spitter: 18, rammer: 12, lurker: 11, caller: 5 }),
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
  largestCrowd: 60,
} as const;
