import type { Range } from '../../../engine/game.ts';

export type LastStandInput = {
  /** Eighths of full speed; below 0 is left. */
  readonly x: number;
  /** Below 0 is up. */
  readonly y: number;
  readonly fire: number;
  /** Acts as it turns from 0 to 1. */
  readonly bomb: number;
};

export const FULL_MOVE = 8;

export const IDLE: LastStandInput = { x: 0, y: 0, fire: 0, bomb: 0 };

const AXIS: Range = { min: -FULL_MOVE, max: FULL_MOVE };
const SWITCH: Range = { min: 0, max: 1 };

export const INPUT_RANGES: Readonly<Record<keyof LastStandInput, Range>> = {
  x: AXIS,
  y: AXIS,
  fire: SWITCH,
  bomb: SWITCH,
};
