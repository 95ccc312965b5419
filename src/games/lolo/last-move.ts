// Someone watching a replay has no cursor to follow, so the views point out each move as it is made.
import type { LoloEvent } from './rules/events.ts';
import type { Position } from './rules/grid.ts';

export interface LastMove {
  readonly deed: Extract<LoloEvent, { type: 'join' | 'lightning' }>;
  /** Where the tile that it made has come to rest, if that is still on the board. */
  readonly rest: Position | undefined;
  readonly clearsGoal: boolean;
  readonly explodes: boolean;
}

export function lastMoveOf(events: readonly LoloEvent[]): LastMove | undefined {
  const deed = events.find((event) => event.type === 'join' || event.type === 'lightning');
  if (!deed) return undefined;
  const { row, col } = deed;
  const clearsGoal = events.some(({ type }) => type === 'objective-cleared');
  const explodes = events.some(({ type }) => type === 'explosion');
  const falls = events.find((event) => event.type === 'fall')?.falls;
  const landing = falls?.find((fall) => fall.col === col && fall.from === row)?.to ?? row;
  const remains = deed.type === 'join' && !clearsGoal && !explodes;
  return { deed, rest: remains ? { row: landing, col } : undefined, clearsGoal, explodes };
}

/** The chosen tile while the board moves, and then what it became. */
export function markOf({ deed, rest }: LastMove, isMoving: boolean): Position | undefined {
  return isMoving ? deed : rest;
}
