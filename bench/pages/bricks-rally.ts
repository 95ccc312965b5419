// What both of Brick Breaker's storms are played with.
import { DEFAULT_CONFIG } from '../../src/games/bricks/rules/config.ts';
import { IDLE } from '../../src/games/bricks/rules/input.ts';

const WALL_TO_WALL = DEFAULT_CONFIG.width - 2;

/** Its paddle loses no ball. */
export const SAFE_CONFIG = {
  ...DEFAULT_CONFIG,
  small_paddle_size: WALL_TO_WALL,
  medium_paddle_size: WALL_TO_WALL,
  large_paddle_size: WALL_TO_WALL,
};

export const LAUNCH = [{ ...IDLE, launch: 1, fire: 1 }];
