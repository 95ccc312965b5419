// Outpost for programmers. These are the functions that the game itself is built from.
export { createWorld, type WorldOptions } from './create-world.ts';
export { applyEffect } from './effects.ts';
export type { Blueprint, ComponentName, Entity, Layer, With } from './entity.ts';
export type { Futility } from './events.ts';
export {
  makeDoubleCrossPowerUp,
  makeDoubleDamagePowerUp,
  makeExtraLifePowerUp,
  makeHealthPowerUp,
  makeImmunityPowerUp,
  makeMovementPowerUp,
  makePowerUp,
  makeSnapPowerUp,
} from './pickups.ts';
export type { PowerUpKind } from './power-up-kinds.ts';
export type { World } from './state.ts';
export { entitiesWith, spawn, spawnAtRandom } from './world.ts';
