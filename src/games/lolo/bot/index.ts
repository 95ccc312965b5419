import { type Bot, diceFor, type GameBots } from '../../../engine/bot.ts';
import type { Setup } from '../../../engine/game.ts';
import { chance, MAX_SEED, pick, type Random, randomInteger } from '../../../engine/random.ts';
import type { LoloTypes } from '../rules/game.ts';
import { FINISH, IDLE, type LoloInput } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { expertMove } from './expert.ts';
import { type Budget, bestMove, legalJoins, legalStrikes } from './search.ts';

type Style = (view: Observation, dice: Random) => LoloInput;

/** A person glances at each move once or twice, and now and then takes the first that they see. */
const HUMAN_BUDGET: Budget = [40, 20];
const SLIP_CHANCE = 0.15;

function anyMove(view: Observation, dice: Random): LoloInput {
  const moves = view.stuck ? legalStrikes(view) : legalJoins(view);
  return moves.length > 0 ? pick(dice, moves) : FINISH;
}

function humanMove(view: Observation, dice: Random): LoloInput {
  if (!view.stuck && chance(dice, SLIP_CHANCE)) return anyMove(view, dice);
  return bestMove(view, HUMAN_BUDGET, randomInteger(dice, 0, MAX_SEED));
}

function seated(style: Style): (setup: Setup, player: number) => Bot<LoloTypes> {
  return (setup, player) => {
    const dice = diceFor(setup, player);
    return { play: (view) => (view.turn === player ? style(view, dice) : IDLE) };
  };
}

export const bots: GameBots<LoloTypes> = {
  expert: seated(expertMove),
  human: seated(humanMove),
  random: seated(anyMove),
};
