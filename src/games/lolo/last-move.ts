// Someone watching a replay has no cursor to follow, so the views point out the last move.
import type { Position } from './rules/grid.ts';
import type { LoloState } from './rules/state.ts';

/** The chosen tile while the board moves, and then what it became. */
export function markOf({ lastMove }: LoloState, isMoving: boolean): Position | undefined {
  return (isMoving ? lastMove : lastMove?.rest) ?? undefined;
}
