import { distanceBetween } from '../../../../engine/heading.ts';
import { type Entity, has } from '../entity.ts';
import type { Scene } from '../scene.fixture.ts';
import { startTimer } from '../timers.ts';
import { entitiesWith } from '../world.ts';

/** Room for any attack, with the player in the middle. */
export const ARENA = Array.from(
  { length: 25 },
  (_, row) => `${'.'.repeat(14)}${row === 12 ? '@' : '.'}${'.'.repeat(14)}`,
).join('\n');

export function firstEnemy(scene: Scene) {
  const [entity] = scene.enemies;
  if (!entity) throw new Error('The scene has no enemy');
  return entity;
}

export function bossOf(scene: Scene) {
  const [entity] = entitiesWith(scene.world, 'boss');
  if (!entity || !has(entity, 'health')) throw new Error('The scene has no boss');
  return entity;
}

export function distanceFromHero(scene: Scene, entity: Entity) {
  return distanceBetween(scene.hero.position, entity.position);
}

export function harmTaken(scene: Scene) {
  const hits = scene.eventsOf('hurt').filter(({ victim }) => victim === 'player');
  return hits.reduce((sum, { amount }) => sum + amount, 0);
}

export function deedsOf(scene: Scene) {
  return scene.eventsOf('alien').map(({ deed }) => deed);
}

export function makeImmortal(scene: Scene) {
  scene.hero.health.current = 1_000_000;
  return scene;
}

export function turn(entity: Entity) {
  startTimer(entity, 'double-cross');
  return entity;
}
