import type { Range } from '../../../engine/game.ts';
import { CRAFTED_KINDS } from './power-up-kinds.ts';

/** A switch acts on every tick that it is set. The companion's pilot has `x`, `y` and `fire`. */
export type OutpostInput = {
  /** Eighths of full speed; below 0 is left. */
  readonly x: number;
  /** Below 0 is up. */
  readonly y: number;
  /** 0 is the nearest enemy. From 1, a heading: `(aim - 1) / AIM_STEPS` of a turn clockwise from the right. */
  readonly aim: number;
  /** With `aim` 0, it shoots only at a hostile in range and in sight. */
  readonly fire: number;
  readonly strike: number;
  readonly dodge: number;
  /** Uses the nearest thing in reach, or closes the laboratory. */
  readonly interact: number;
  /** A slot of the belt, from 1. */
  readonly use: number;
  /** A recipe, from 1, while the laboratory is open. */
  readonly order: number;
};

export const FULL_MOVE = 8;
export const AIM_STEPS = 64;

export const IDLE: OutpostInput = {
  x: 0,
  y: 0,
  aim: 0,
  fire: 0,
  strike: 0,
  dodge: 0,
  interact: 0,
  use: 0,
  order: 0,
};

const AXIS: Range = { min: -FULL_MOVE, max: FULL_MOVE };
const SWITCH: Range = { min: 0, max: 1 };
const SLOT: Range = { min: 0, max: CRAFTED_KINDS.length };

export const INPUT_RANGES: Readonly<Record<keyof OutpostInput, Range>> = {
  x: AXIS,
  y: AXIS,
  aim: { min: 0, max: AIM_STEPS },
  fire: SWITCH,
  strike: SWITCH,
  dodge: SWITCH,
  interact: SWITCH,
  use: SLOT,
  order: SLOT,
};
