import type { Range } from '../../../engine/game.ts';
import { LEFT, NO_WAY } from './ways.ts';

export type MazeInput = {
  /** Where the player wants to go: 0 nowhere, 1 up, 2 right, 3 down, 4 left. */
  readonly way: number;
  /** Where to go instead while `way` is blocked. The opposite of `way` is ignored. */
  readonly fallback: number;
  /** Throws on every tick that it is set. */
  readonly pencil: number;
};

export const IDLE: MazeInput = { way: NO_WAY, fallback: NO_WAY, pencil: 0 };

const ANY_WAY: Range = { min: NO_WAY, max: LEFT };

export const INPUT_RANGES: Readonly<Record<keyof MazeInput, Range>> = {
  way: ANY_WAY,
  fallback: ANY_WAY,
  pencil: { min: 0, max: 1 },
};
