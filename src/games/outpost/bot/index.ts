import type { GameBots } from '../../../engine/bot.ts';
import type { Setup } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { createExpert } from './expert.ts';
import { createHuman } from './human.ts';
import { createRandomBot } from './random.ts';
import { createWingman } from './wingman.ts';

/** The rules draw from stream 0, and each player from one of their own. */
const FIRST_BOT_STREAM = 1;
const COMPANION_SEAT = 1;

function diceFor({ seed }: Setup, player: number): Random {
  return createRandom(seed, FIRST_BOT_STREAM + player);
}

export const bots: GameBots<OutpostTypes> = {
  expert: (_setup, player) =>
    player === COMPANION_SEAT ? createWingman(0) : createExpert({ mayCraft: true }),
  human: (setup, player) =>
    player === COMPANION_SEAT ? createWingman(REACTION_TICKS) : createHuman(diceFor(setup, player)),
  random: (setup, player) => createRandomBot(diceFor(setup, player)),
};
