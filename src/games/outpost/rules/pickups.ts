import { expectOneOf } from '../../../engine/expect.ts';
import { type Blueprint, LAYERS, type Layer, makeEntity, square } from './entity.ts';
import { type Material, POWER_UP_KINDS, type PowerUpKind } from './power-up-kinds.ts';

const SCALE = square(12);
/** In pixels: far enough to use one on the run. */
const REACH = 20;

function makePickup(kind: PowerUpKind, layer: Layer, isDrop: boolean): Blueprint {
  return makeEntity(layer, SCALE, {
    powerUp: { kind, isDrop, age: 0 },
    interactable: { action: 'power-up', reach: REACH },
  });
}

/** A power-up that, once spawned, waits for the player to come within reach and use it. */
export function makePowerUp(kind: PowerUpKind, layer: Layer = 'ground'): Blueprint {
  return makePickup(
    expectOneOf('power-up', kind, POWER_UP_KINDS),
    expectOneOf('layer', layer, LAYERS),
    false,
  );
}

function shorthandFor(kind: PowerUpKind): (layer?: Layer) => Blueprint {
  return (layer) => makePowerUp(kind, layer);
}

/** Short for `makePowerUp('health', layer)`. */
export const makeHealthPowerUp = shorthandFor('health');
/** Short for `makePowerUp('movement', layer)`. */
export const makeMovementPowerUp = shorthandFor('movement');
/** Short for `makePowerUp('extra-life', layer)`. */
export const makeExtraLifePowerUp = shorthandFor('extra-life');
/** Short for `makePowerUp('double-cross', layer)`. */
export const makeDoubleCrossPowerUp = shorthandFor('double-cross');
/** Short for `makePowerUp('double-damage', layer)`. */
export const makeDoubleDamagePowerUp = shorthandFor('double-damage');
/** Short for `makePowerUp('snap', layer)`. */
export const makeSnapPowerUp = shorthandFor('snap');
/** Short for `makePowerUp('immunity', layer)`. */
export const makeImmunityPowerUp = shorthandFor('immunity');

export function makeDrop(kind: Material): Blueprint {
  return makePickup(kind, 'ground', true);
}
