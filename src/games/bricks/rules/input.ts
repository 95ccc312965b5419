import type { Range } from '../../../engine/game.ts';
import { CONFIG_TABLE } from './config.ts';

export type BricksInput = {
  /** Eighths of a held key's speed; below 0 is left. */
  readonly move: number;
  /** 1 while the pointer steers, in place of `move`. */
  readonly aim: number;
  /** The pointer, in quarter columns. */
  readonly x: number;
  readonly launch: number;
  readonly fire: number;
  readonly skip: number;
};

export const FULL_MOVE = 8;
export const POINTER_STEPS_PER_COLUMN = 4;

export const IDLE: BricksInput = { move: 0, aim: 0, x: 0, launch: 0, fire: 0, skip: 0 };

const SWITCH: Range = { min: 0, max: 1 };

export const INPUT_RANGES: Readonly<Record<keyof BricksInput, Range>> = {
  move: { min: -FULL_MOVE, max: FULL_MOVE },
  aim: SWITCH,
  x: { min: 0, max: CONFIG_TABLE.width.max * POINTER_STEPS_PER_COLUMN },
  launch: SWITCH,
  fire: SWITCH,
  skip: SWITCH,
};
