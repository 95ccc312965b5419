import { countThreats } from './rules/arrivals.ts';
import { sideOf } from './rules/sides.ts';
import type { World } from './rules/state.ts';

/** Snap takes half of those that are here, so those that are only marked or in reserve are counted apart. */
export function headCountOf(world: World): { here: number; coming: number } {
  const here = world.entities.filter((entity) => sideOf(entity) === 'aliens').length;
  return { here, coming: countThreats(world) - here + world.reserves.length };
}
