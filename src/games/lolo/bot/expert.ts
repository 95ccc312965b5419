import type { LoloInput } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { type Budget, bestMove } from './search.ts';

const EXPERT_BUDGET: Budget = [130, 100, 70];

/** The best move for the player whose turn it is: a join or lightning. It depends on nothing but the view. */
export function expertMove(view: Observation): LoloInput {
  return bestMove(view, EXPERT_BUDGET, view.moves);
}
