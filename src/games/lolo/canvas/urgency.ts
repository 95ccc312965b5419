import { clamp } from '../../../engine/geometry.ts';
import { type LoloState, movesLeft } from '../rules/state.ts';

/** The last moves are a fifth of the limit, but never fewer or more than these. */
const LAST_MOVES = { share: 0.2, least: 2, most: 10 };

/** Whether the move limit is near enough for the counter to turn red and the music to tense. */
export function isClosing(state: LoloState): boolean {
  const left = movesLeft(state);
  if (left === null || state.limit === null) return false;
  return left <= clamp(state.limit * LAST_MOVES.share, LAST_MOVES.least, LAST_MOVES.most);
}
