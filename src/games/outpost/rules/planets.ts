import type { BossKind } from './aliens/boss-kinds.ts';

export const PLANET_IDS = ['mire', 'glacier', 'caldera', 'hollow'] as const;
export type PlanetId = (typeof PLANET_IDS)[number];

/** What a planet's hazard tiles are. */
export type Hazard = 'bog' | 'ice' | 'vent' | 'rift';

interface Planet {
  readonly name: string;
  readonly hazard: Hazard;
  readonly hasMeteors: boolean;
  readonly boss: BossKind;
  /** How much stronger its enemies are than their kind's row. */
  readonly toughness: number;
}

export const PLANETS: Readonly<Record<PlanetId, Planet>> = {
  mire: { name: 'Violet Mire', hazard: 'bog', hasMeteors: false, boss: 'hive-queen', toughness: 1 },
  glacier: { name: 'Rime', hazard: 'ice', hasMeteors: false, boss: 'frost-golem', toughness: 1.45 },
  caldera: { name: 'Cinder', hazard: 'vent', hasMeteors: false, boss: 'magma-wyrm', toughness: 1.95 },
  hollow: { name: 'The Hollow', hazard: 'rift', hasMeteors: true, boss: 'void-eye', toughness: 2.3 },
};

/** From 1. */
export function planetNumber(planet: PlanetId): number {
  return PLANET_IDS.indexOf(planet) + 1;
}
