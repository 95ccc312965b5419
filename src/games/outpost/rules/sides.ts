import { isActive } from '../../../engine/power-ups.ts';
import type { Side } from './components.ts';
import type { Entity, With } from './entity.ts';
import type { Sight } from './observation.ts';

export function isTurned(entity: Entity): boolean {
  return entity.timers.length > 0 && isActive(entity, 'double-cross');
}

export function isAlien(entity: Entity): boolean {
  return entity.enemy !== null || entity.boss !== null;
}

export function sideOf(entity: Entity): Side {
  return isAlien(entity) && !isTurned(entity) ? 'aliens' : 'crew';
}

/** Whether an attack by a side can hit it at all. */
export function isTargetOf(side: Side, entity: Entity): boolean {
  if (entity.health === null || entity.isGone) return false;
  return (entity.layer === 'ground' || entity.layer === 'air') && sideOf(entity) !== side;
}

function isHostileEnemy(entity: Entity): entity is With<'enemy'> {
  return entity.enemy !== null && !entity.isGone && !isTurned(entity);
}

/** What Snap and Double Cross choose from: no boss, and none that is turned. */
export function hostileEnemies({ entities }: Pick<Sight, 'entities'>): With<'enemy'>[] {
  return entities.filter(isHostileEnemy);
}

/** All that the aliens' attacks can hit. They are few, so those attacks need not try every entity. */
export function crewOf({ entities }: Pick<Sight, 'entities'>): Entity[] {
  const crew: Entity[] = [];
  for (const entity of entities) if (entity.health !== null && sideOf(entity) === 'crew') crew.push(entity);
  return crew;
}
