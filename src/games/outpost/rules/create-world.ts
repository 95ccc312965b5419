import { expectRecord } from '../../../engine/expect.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { outpost } from './game.ts';
import type { ModeId, World } from './state.ts';

export interface WorldOptions {
  /** The same seed gives the same map, and the same luck. By default 1. */
  readonly seed?: number;
  /** By default `expedition`. */
  readonly mode?: ModeId;
  /** From 1 to 4; by default the first. Survival has only that. */
  readonly planet?: number;
}

/**
 * A world as a game starts: a map, the player, the companion, the laboratory, the ship, and one Health and one
 * Movement. It is plain JSON data, and shares nothing with any other world.
 */
export function createWorld(options: WorldOptions = {}): World {
  const { seed = 1, mode, planet } = expectRecord('options', options, ['seed', 'mode', 'planet']);
  return outpost.start(
    resolveSetup(outpost, { seed, mode, options: planet === undefined ? {} : { planet } }),
  );
}
