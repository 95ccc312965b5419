import { derived } from '../../../engine/derived.ts';
import type { World } from './state.ts';
import type { Terrain } from './terrain/terrain.ts';

type Visible =
  | 'mode'
  | 'ticks'
  | 'score'
  | 'planet'
  | 'terrain'
  | 'entities'
  | 'phase'
  | 'phaseTicks'
  | 'wave'
  | 'isLaboratoryOpen'
  | 'stock'
  | 'orders'
  | 'belt';

/** The part of the world that the rules' queries read. Both a world and an observation are one. */
export type Sight = Readonly<Pick<World, Visible>>;

/** What a player can see, on the field and on the minimap. */
export interface Observation extends Sight {
  /** How many of the wave have yet to arrive. */
  readonly enemiesToCome: number;
}

export function observe(world: World): Observation {
  return {
    mode: world.mode,
    ticks: world.ticks,
    score: world.score,
    planet: world.planet,
    terrain: world.terrain,
    entities: world.entities,
    phase: world.phase,
    phaseTicks: world.phaseTicks,
    wave: world.wave,
    isLaboratoryOpen: world.isLaboratoryOpen,
    stock: world.stock,
    orders: world.orders,
    belt: world.belt,
    enemiesToCome: world.reserves.length,
  };
}

export interface Published extends Omit<Observation, 'terrain'> {
  /** A row of tiles is a string, with a digit for each. */
  readonly terrain: readonly string[];
}

const rowsOf = derived(({ columns, rows, tiles }: Terrain): readonly string[] =>
  Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns).join('')),
);

export function publish(world: World): Published {
  return { ...observe(world), terrain: rowsOf(world.terrain) };
}
