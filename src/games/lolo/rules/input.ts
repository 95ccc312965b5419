import type { Range } from '../../../engine/game.ts';
import { MAX_SIDE, type Position } from './grid.ts';

export type LoloInput = {
  /** One of `ACTION`. */
  readonly action: number;
  readonly row: number;
  readonly col: number;
};

export const ACTION = { none: 0, join: 1, lightning: 2, finish: 3 } as const;

/** What the waiting player of a duel gives. */
export const IDLE: LoloInput = { action: ACTION.none, row: 0, col: 0 };
export const FINISH: LoloInput = { ...IDLE, action: ACTION.finish };

export function joinAt({ row, col }: Position): LoloInput {
  return { action: ACTION.join, row, col };
}

export function lightningAt({ row, col }: Position): LoloInput {
  return { action: ACTION.lightning, row, col };
}

const COORDINATE: Range = { min: 0, max: MAX_SIDE - 1 };

export const INPUT_RANGES: Readonly<Record<keyof LoloInput, Range>> = {
  action: { min: ACTION.none, max: ACTION.finish },
  row: COORDINATE,
  col: COORDINATE,
};
