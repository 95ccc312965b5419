// A program in plain JavaScript can pass anything, so the interface for programmers checks what it is given.
import { expectOneOf, isRecord, refuse } from '../../../engine/expect.ts';
import { COMPONENT_NAMES, LAYERS } from './entity.ts';
import { POWER_UP_KINDS, type PowerUpKind } from './power-up-kinds.ts';

function isBlueprint(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value) || !isRecord(value.scale) || !Array.isArray(value.timers)) return false;
  const hasComponents = COMPONENT_NAMES.every((name) => value[name] === null || isRecord(value[name]));
  return hasComponents && LAYERS.some((layer) => layer === value.layer);
}

export function checkWorld(world: unknown): void {
  const isWorld = isRecord(world) && Array.isArray(world.entities) && isRecord(world.terrain);
  if (!isWorld) refuse('world', 'a world from createWorld', world);
}

export function checkBlueprint(blueprint: unknown): void {
  if (!isBlueprint(blueprint)) refuse('blueprint', 'a blueprint, such as makePowerUp makes', blueprint);
}

export function kindOfPowerUp(powerUp: unknown): PowerUpKind {
  if (!isRecord(powerUp) || !isRecord(powerUp.powerUp)) {
    refuse('power-up', 'an entity with a powerUp component', powerUp);
  }
  return expectOneOf('power-up', powerUp.powerUp.kind, POWER_UP_KINDS);
}

export function checkTarget(target: unknown): void {
  if (!isBlueprint(target) || !isRecord(target.position)) refuse('target', 'a spawned entity', target);
}

export function checkPosition(position: unknown): void {
  if (!isRecord(position)) refuse('position', 'an object with x and y', position);
  for (const axis of ['x', 'y']) {
    if (!Number.isFinite(position[axis])) refuse(`position ${axis}`, 'a finite number', position[axis]);
  }
}
