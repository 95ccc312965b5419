import type { Emit } from './events.ts';
import { isStuck } from './groups.ts';
import { rulesOfMode } from './modes.ts';
import { type Ending, type LoloState, movesLeft, playerToMove } from './state.ts';

/** Winning comes before running out, so the last move may win. */
function endingReached(state: LoloState): Ending | null {
  const { objectives, players, stuck } = state;
  if (players[0].score >= (rulesOfMode(state.mode).tiles.goal ?? Infinity)) return 'made-13';
  if (objectives.length > 0 && objectives.every(({ isCleared }) => isCleared)) return 'objectives-cleared';
  if (movesLeft(state) === 0) return 'out-of-moves';
  return stuck && playerToMove(state).lightning === 0 ? 'stuck' : null;
}

/** The scores decide a duel, however it ends, and a draw is no win. */
function isWin({ mode, players, isBetweenFriends }: LoloState, ending: Ending): boolean {
  const [first, second] = players;
  if (second) return isBetweenFriends ? first.score !== second.score : first.score > second.score;
  if (ending === 'out-of-moves') return mode === 'sprint';
  return ending === 'made-13' || ending === 'objectives-cleared';
}

export function endGame(state: LoloState, ending: Ending, emit: Emit): void {
  const outcome = isWin(state, ending) ? 'won' : 'lost';
  state.ending = ending;
  state.outcome = outcome;
  emit({ type: outcome, ending });
}

/** After the board has changed: is it stuck, and is the game over? */
export function judgeBoard(state: LoloState, emit: Emit): void {
  state.stuck = isStuck(state.grid, state.minGroup);
  const ending = endingReached(state);
  if (ending) endGame(state, ending, emit);
  else if (state.stuck) emit({ type: 'stuck' });
}
