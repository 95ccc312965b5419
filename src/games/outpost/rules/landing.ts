import { keepWhere } from '../../../engine/keep.ts';
import { makeBuilding } from './buildings.ts';
import { setPoint } from './physics.ts';
import { makePowerUp } from './pickups.ts';
import type { PlanetId } from './planets.ts';
import { restore } from './player.ts';
import { MATERIALS } from './power-up-kinds.ts';
import type { World } from './state.ts';
import type { PlanetMap } from './terrain/generate.ts';
import { COMPANION } from './tuning.ts';
import { companionOf, playerOf, spawn, spawnAtRandom } from './world.ts';

/** Sets the crew down on a new map. All else is left behind. */
export function land(world: World, planet: PlanetId, map: PlanetMap): void {
  world.planet = planet;
  world.terrain = map.terrain;
  world.wave = 0;
  world.phase = 'landing';
  world.phaseTicks = 0;
  keepWhere(world.entities, ({ player, companion }) => player !== null || companion !== null);
  restore(playerOf(world), map.start);
  setPoint(companionOf(world).position, map.start.x - COMPANION.followDistance, map.start.y);
  spawn(world, makeBuilding('laboratory'), map.laboratory);
  spawn(world, makeBuilding('ship'), map.ship);
  for (const kind of MATERIALS) spawnAtRandom(world, makePowerUp(kind));
}
