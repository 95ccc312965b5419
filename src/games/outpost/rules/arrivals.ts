import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { isKindIn } from '../../../engine/kinds.ts';
import { randomInteger } from '../../../engine/random.ts';
import { BOSSES } from './aliens/boss-kinds.ts';
import { ENEMIES } from './aliens/enemy-kinds.ts';
import { makeBoss, makeEnemy } from './aliens/index.ts';
import type { Entity } from './entity.ts';
import type { AlienKind, Emit } from './events.ts';
import { freePlaceAround, freePlaceNear } from './places.ts';
import { bossOf, bossToughnessOf, toughnessOf, waveOf } from './schedule.ts';
import { sideOf } from './sides.ts';
import type { World } from './state.ts';
import { placeWarning } from './warnings.ts';
import { PACING } from './waves.ts';
import { playerOf, register } from './world.ts';

/** How far from its middle a pack spreads. */
const PACK_RADIUS = 40;

function isThreat(entity: Entity): boolean {
  return !entity.isGone && (sideOf(entity) === 'aliens' || Boolean(entity.warning?.brings));
}

export function isThreatened({ entities }: World): boolean {
  return entities.some(isThreat);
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
  const { packDistance, packSize } = PACING;
  const { position } = playerOf(world);
  const centre = freePlaceAround(world, position, packDistance);
  const isAway = (place: Point): boolean => distanceBetween(place, position) >= packDistance.min;
  for (const brings of world.reserves.splice(0, Math.min(packSize, waveOf(world).crowd))) {
    const at =
      freePlaceNear(world, centre, PACK_RADIUS, isAway) ?? freePlaceAround(world, position, packDistance);
    const radius = ENEMIES[brings].size / 2;
    placeWarning(world, { kind: 'arrival', at, radius, ticks: PACING.arrivalTicks, brings }, emit);
  }
}

/** A pack comes when it is due and there is room, and at once to an empty map. */
export function reinforce(world: World, emit: Emit): void {
  if (world.packTicks > 0) world.packTicks -= 1;
  const isWaiting = world.packTicks > 0 ? isThreatened(world) : countThreats(world) >= waveOf(world).crowd;
  if (isWaiting) return;
  markPack(world, emit);
  world.packTicks = PACING.packTicks;
}

export function markBoss(world: World, emit: Emit): void {
  const kind = bossOf(world);
  const at = freePlaceAround(world, playerOf(world).position, PACING.bossDistance);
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
