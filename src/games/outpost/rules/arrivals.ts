import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { isKindIn } from '../../../engine/kinds.ts';
import { randomInteger } from '../../../engine/random.ts';
import { BOSSES } from './aliens/boss-kinds.ts';
import { ENEMIES } from './aliens/enemy-kinds.ts';
import { makeBoss, makeEnemy } from './aliens/index.ts';
import type { Entity } from './entity.ts';
import type { AlienKind, Emit } from './events.ts';
import { findFreePlace, freePlaceAround } from './places.ts';
import { bossOf, bossToughnessOf, toughnessOf, waveOf } from './schedule.ts';
import { sideOf } from './sides.ts';
import type { World } from './state.ts';
import { placeWarning } from './warnings.ts';
import { PACING } from './waves.ts';
import { playerOf, register } from './world.ts';

/** How far from its first member the rest of a pack arrives. */
const PACK_RADIUS = 40;

function isThreat(entity: Entity): boolean {
  return !entity.isGone && (sideOf(entity) === 'aliens' || Boolean(entity.warning?.brings));
}

/** The hostile aliens on the map, and those whose arrival is marked. */
export function countThreats({ entities }: Pick<World, 'entities'>): number {
  let count = 0;
  for (const entity of entities) if (isThreat(entity)) count += 1;
  return count;
}

/** Lines up the wave's enemies in a random order. */
export function muster(world: World): void {
  const { reserves, random } = world;
  for (const [kind, count] of waveOf(world).roster) {
    for (let added = 0; added < count; added++)
      reserves.splice(randomInteger(random, 0, reserves.length), 0, kind);
  }
  world.packTicks = 0;
}

function markPack(world: World, emit: Emit): void {
  const { min, max } = PACING.packDistance;
  const { position } = playerOf(world);
  const centre = freePlaceAround(world, position, min, max);
  const isInPack = (place: Point): boolean =>
    distanceBetween(place, centre) <= PACK_RADIUS && distanceBetween(place, position) >= min;
  for (const brings of world.reserves.splice(0, PACING.packSize)) {
    const at = findFreePlace(world, isInPack) ?? freePlaceAround(world, position, min, max);
    const radius = ENEMIES[brings].size / 2;
    placeWarning(world, { kind: 'arrival', at, radius, ticks: PACING.arrivalTicks, brings }, emit);
  }
}

/** A pack comes when it is due and there is room, and at once to an empty map. */
export function reinforce(world: World, threats: number, emit: Emit): void {
  if (world.packTicks > 0) world.packTicks -= 1;
  if (threats > 0 && (world.packTicks > 0 || threats >= waveOf(world).crowd)) return;
  markPack(world, emit);
  world.packTicks = PACING.packTicks;
}

export function markBoss(world: World, emit: Emit): void {
  const { min, max } = PACING.bossDistance;
  const kind = bossOf(world);
  const at = freePlaceAround(world, playerOf(world).position, min, max);
  const radius = BOSSES[kind].drawnSize / 2;
  placeWarning(world, { kind: 'arrival', at, radius, ticks: PACING.bossArrivalTicks, brings: kind }, emit);
  emit({ type: 'boss-coming', ...at, kind });
}

export function arrive(world: World, kind: AlienKind, place: Point, emit: Emit): void {
  const alien = isKindIn(BOSSES, kind)
    ? makeBoss(kind, bossToughnessOf(world))
    : makeEnemy(kind, toughnessOf(world));
  const { id } = register(world, alien, place);
  emit({ type: 'arrived', ...place, id, kind });
}
