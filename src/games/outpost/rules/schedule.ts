// Which wave and which boss come when.
import { BOSS_KINDS, type BossKind } from './aliens/boss-kinds.ts';
import type { Sight } from './observation.ts';
import { PLANET_IDS, PLANETS } from './planets.ts';
import { SURVIVAL, WAVES, WAVES_PER_PLANET, type Wave } from './waves.ts';

type Progress = Pick<Sight, 'mode' | 'planet' | 'wave'>;

const ALL_WAVES = PLANET_IDS.flatMap((planet) => WAVES[planet]);

function grown({ crowd, roster }: Wave, factor: number): Wave {
  return {
    crowd: Math.min(SURVIVAL.largestCrowd, Math.round(crowd * factor)),
    roster: roster.map(([kind, count]) => [kind, Math.round(count * factor)]),
  };
}

export function waveOf({ mode, planet, wave }: Progress): Wave {
  const waves = mode === 'survival' ? ALL_WAVES : WAVES[planet];
  const listed = waves[Math.min(wave, waves.length) - 1];
  if (!listed) throw new RangeError(`There is no wave ${wave}`);
  return wave <= waves.length ? listed : grown(listed, 1 + (wave - waves.length) * SURVIVAL.growthPerWave);
}

export function toughnessOf({ mode, planet, wave }: Progress): number {
  if (mode !== 'survival') return PLANETS[planet].toughness;
  return 1 + Math.max(0, wave - 1) * SURVIVAL.toughnessPerWave;
}

/** The boss that follows the latest wave. Survival has all four in turn. */
export function bossOf({ mode, planet, wave }: Progress): BossKind {
  const inTurn = BOSS_KINDS[(wave / WAVES_PER_PLANET - 1) % BOSS_KINDS.length];
  return mode === 'survival' && inTurn ? inTurn : PLANETS[planet].boss;
}

/** A boss's row is tuned for its planet. Only when Survival brings it back is it stronger. */
export function bossToughnessOf(progress: Progress): number {
  return progress.wave > ALL_WAVES.length ? toughnessOf(progress) : 1;
}
