import { expectOneOf } from '../../../engine/expect.ts';
import type { Point } from '../../../engine/geometry.ts';
import { keepWhere } from '../../../engine/keep.ts';
import { checkBlueprint, checkPosition, checkWorld } from './arguments.ts';
import type { Building } from './buildings.ts';
import {
  type Blueprint,
  COMPONENT_NAMES,
  type CompanionEntity,
  type ComponentName,
  type Entity,
  has,
  type PlayerEntity,
  type With,
} from './entity.ts';
import type { Sight } from './observation.ts';
import { randomFreePlace } from './places.ts';
import type { World } from './state.ts';

type Inhabited = Pick<Sight, 'entities'>;

/** `spawn` without the copy, for the fight's own entities: the blueprint must be new, and is used up. */
export function register(world: World, blueprint: Blueprint, { x, y }: Point): Entity {
  const entity: Entity = {
    id: world.nextId++,
    position: { x, y },
    isGone: false,
    layer: blueprint.layer,
    scale: blueprint.scale,
    timers: blueprint.timers,
    body: blueprint.body,
    health: blueprint.health,
    powerUp: blueprint.powerUp,
    interactable: blueprint.interactable,
    player: blueprint.player,
    companion: blueprint.companion,
    enemy: blueprint.enemy,
    boss: blueprint.boss,
    shot: blueprint.shot,
    warning: blueprint.warning,
  };
  world.entities.push(entity);
  return entity;
}

function registerCopy(world: World, blueprint: Blueprint, position: Point): Entity {
  const copy: Blueprint = JSON.parse(JSON.stringify(blueprint));
  return register(world, copy, position);
}

/** Adds a copy of a blueprint to the world, centred on a position in pixels, and returns the new entity. */
export function spawn(world: World, blueprint: Blueprint, position: Point): Entity {
  checkWorld(world);
  checkBlueprint(blueprint);
  checkPosition(position);
  return registerCopy(world, blueprint, position);
}

/** Spawns on plain ground that the player can reach and that nothing stands on, chosen by the world's generator. */
export function spawnAtRandom(world: World, blueprint: Blueprint): Entity {
  checkWorld(world);
  checkBlueprint(blueprint);
  return registerCopy(world, blueprint, randomFreePlace(world));
}

/** A new list of the entities that have a component, oldest first. */
export function entitiesWith<Name extends ComponentName>(world: Inhabited, name: Name): With<Name>[] {
  checkWorld(world);
  expectOneOf('component', name, COMPONENT_NAMES);
  const found: With<Name>[] = [];
  for (const entity of world.entities) if (has(entity, name) && !entity.isGone) found.push(entity);
  return found;
}

/** The list is oldest first, and so in the order of the ids. */
export function entityById({ entities }: Inhabited, id: number): Entity | undefined {
  let low = 0;
  let high = entities.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entities[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  const entity = entities[low];
  return entity?.id === id && !entity.isGone ? entity : undefined;
}

/** It is safe to call while going through the entities: the list is swept as the tick ends. */
export function remove(entity: Entity): void {
  entity.isGone = true;
}

function isInPlay(entity: Entity): boolean {
  return !entity.isGone;
}

export function sweep(world: World): void {
  // Most ticks remove nothing, and looking is quicker than sweeping.
  if (!world.entities.every(isInPlay)) keepWhere(world.entities, isInPlay);
}

function isPlayer(entity: Entity): entity is PlayerEntity {
  return entity.player !== null && entity.body !== null && entity.health !== null;
}

function isCompanion(entity: Entity): entity is CompanionEntity {
  return entity.companion !== null && entity.body !== null;
}

export function playerOf({ entities }: Inhabited): PlayerEntity {
  for (const entity of entities) if (isPlayer(entity)) return entity;
  throw new Error('The world has no player');
}

export function companionOf({ entities }: Inhabited): CompanionEntity {
  for (const entity of entities) if (isCompanion(entity)) return entity;
  throw new Error('The world has no companion');
}

export function buildingOf({ entities }: Inhabited, action: Building): Entity {
  for (const entity of entities) if (entity.interactable?.action === action) return entity;
  throw new Error(`The world has no ${action}`);
}
