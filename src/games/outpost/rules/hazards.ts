// The hazards that hurt. Bog and ice only change how a body moves, and are in physics.ts.
import { randomBetween } from '../../../engine/random.ts';
import type { Emit } from './events.ts';
import { type Hit, hurt } from './harm.ts';
import { hazardUnder } from './physics.ts';
import { PLANETS } from './planets.ts';
import type { World } from './state.ts';
import { centreOfTile, HAZARD, TILE, tileIn } from './terrain/terrain.ts';
import { HAZARDS } from './tuning.ts';
import { placeWarning } from './warnings.ts';
import { playerOf } from './world.ts';

/** Vents take turns, so that there is always a way across. */
const VENT_TURNS = 4;
/** In tiles from the player: what the largest screen shows. Farther vents lie quiet. */
const LIVE_COLUMNS = 14;
const LIVE_ROWS = 8;

function stokeVents(world: World, emit: Emit): void {
  const { damage, radius, warningTicks: ticks, activeTicks, everyTicks } = HAZARDS.vent;
  const turnTicks = Math.round(everyTicks / VENT_TURNS);
  if (world.ticks % turnTicks !== 0) return;
  const turn = (world.ticks / turnTicks) % VENT_TURNS;
  const { position } = playerOf(world);
  const middleColumn = Math.floor(position.x / TILE);
  const middleRow = Math.floor(position.y / TILE);
  for (let row = middleRow - LIVE_ROWS; row <= middleRow + LIVE_ROWS; row++) {
    for (let column = middleColumn - LIVE_COLUMNS; column <= middleColumn + LIVE_COLUMNS; column++) {
      if (tileIn(world.terrain, column, row) !== HAZARD || (column + 2 * row) % VENT_TURNS !== turn) continue;
      placeWarning(
        world,
        { kind: 'vent', at: centreOfTile(column, row), radius, ticks, damage, activeTicks },
        emit,
      );
    }
  }
}

function drainOnRifts(world: World, emit: Emit): void {
  const { damage, everyTicks } = HAZARDS.rift;
  if (world.ticks % everyTicks !== 0) return;
  const hit: Hit = { side: 'planet', cause: 'rift', damage, heading: { x: 0, y: 0 }, knockback: 0 };
  for (const entity of world.entities) {
    if (entity.health && hazardUnder(world, entity)) hurt(world, entity, hit, emit);
  }
}

/** They fall only on a fight, so that a lull is a rest. */
function dropMeteors(world: World, emit: Emit): void {
  const { damage, radius, warningTicks: ticks, everyTicks, spread } = HAZARDS.meteor;
  if (world.ticks % everyTicks !== 0 || (world.phase !== 'wave' && world.phase !== 'boss')) return;
  const { position } = playerOf(world);
  const x = position.x + randomBetween(world.random, -spread, spread);
  const y = position.y + randomBetween(world.random, -spread, spread);
  placeWarning(world, { kind: 'meteor', at: { x, y }, radius, ticks, damage }, emit);
}

export function workHazards(world: World, emit: Emit): void {
  const { hazard, hasMeteors } = PLANETS[world.planet];
  if (hazard === 'vent') stokeVents(world, emit);
  if (hazard === 'rift') drainOnRifts(world, emit);
  if (hasMeteors) dropMeteors(world, emit);
}
