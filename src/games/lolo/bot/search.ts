// Looks ahead without seeing the future: it plays each move on copies of the board, with fresh tiles of its
// own invention, and spends more and more of its budget on the moves that look best.
import { createRandom, type Random } from '../../../engine/random.ts';
import { copyGrid } from '../rules/grid.ts';
import { playableGroups } from '../rules/groups.ts';
import { FINISH, joinAt, type LoloInput, lightningAt } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import type { LoloState } from '../rules/state.ts';
import { playTurn } from '../rules/turn.ts';
import { appraise } from './appraisal.ts';

/** The positions to try in each round. Never a time, so that the same board always gets the same move. */
export type Budget = readonly number[];

interface Candidate {
  readonly input: LoloInput;
  /** Summed over the futures tried, which are as many for every candidate still in the running. */
  worth: number;
}

/** The share of the candidates that goes on to the next round. */
const SURVIVORS = 0.3;
const FEWEST_SURVIVORS = 2;
/** The rules draw from stream 0 and the bots' whims from 1. Each imagined future has a stream above those. */
const FIRST_FUTURE_STREAM = 2;

/** Every tile of a group is a move of its own, since the chosen tile is where the group gathers. */
export function legalJoins({ grid, minGroup }: Observation): LoloInput[] {
  return playableGroups(grid, minGroup).flatMap((group) => group.map(joinAt));
}

export function legalStrikes({ grid, lightning }: Observation): LoloInput[] {
  if (lightning === 0) return [];
  return grid.flatMap((tiles, row) => tiles.map((_, col) => lightningAt({ row, col })));
}

/** In Make 13, striking a high tile always looks tidy and undoes the game's work, so it is a last resort. */
function movesWorthTrying(view: Observation): LoloInput[] {
  const mayStrike = view.stuck || view.mode !== 'make13';
  return mayStrike ? [...legalJoins(view), ...legalStrikes(view)] : legalJoins(view);
}

function imagine(view: Observation, future: Random): LoloState {
  const [first, second] = view.players;
  return {
    random: [future[0], future[1], future[2], future[3]],
    outcome: 'unfinished',
    mode: view.mode,
    puzzle: null,
    grid: copyGrid(view.grid),
    minGroup: view.minGroup,
    spawn: view.spawn,
    players: second ? [{ ...first }, { ...second }] : [{ ...first }],
    turn: view.turn,
    moves: view.moves,
    limit: view.movesLeft === null ? null : view.moves + view.movesLeft,
    objectives: view.objectives.map((tile) => ({ tile, isCleared: false })),
    stuck: view.stuck,
    isBetweenFriends: false,
    lastMove: null,
    ending: null,
  };
}

/** Every candidate meets the same future, so that luck favours none of them. */
function tryFuture(view: Observation, candidates: readonly Candidate[], future: Random): void {
  for (const candidate of candidates) {
    const state = imagine(view, future);
    playTurn(state, candidate.input, () => undefined);
    candidate.worth += appraise(state, view.turn);
  }
}

/** Each round tries every remaining move at least once, even on a board with more moves than its budget. */
export function bestMove(view: Observation, budget: Budget, seed: number): LoloInput {
  let candidates = movesWorthTrying(view).map((input) => ({ input, worth: 0 }));
  let stream = FIRST_FUTURE_STREAM;
  for (const positions of budget) {
    if (candidates.length <= 1) break;
    const futures = Math.max(1, Math.floor(positions / candidates.length));
    for (let tried = 0; tried < futures; tried++) tryFuture(view, candidates, createRandom(seed, stream++));
    const survivors = Math.max(FEWEST_SURVIVORS, Math.ceil(candidates.length * SURVIVORS));
    candidates = candidates.toSorted((one, other) => other.worth - one.worth).slice(0, survivors);
  }
  return candidates[0]?.input ?? FINISH;
}
