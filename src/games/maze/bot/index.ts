import { diceFor, type GameBots } from '../../../engine/bot.ts';
import type { MazeTypes } from '../rules/game.ts';
import type { Resolve } from './dodge.ts';
import { Expert } from './expert.ts';
import { createNewcomer } from './newcomer.ts';
import { createRandomBot } from './random.ts';
import { createStrider } from './stride.ts';

function expertWith(resolve: Resolve): GameBots<MazeTypes>['expert'] {
  return () => createStrider((floor) => new Expert(floor, resolve));
}

export const bots: GameBots<MazeTypes> = {
  // It has little patience, as it also plays the previews.
  expert: expertWith({ mayThrow: true, foreseenSteps: 14, patience: 1000 }),
  human: (setup) => createNewcomer(diceFor(setup)),
  random: (setup) => createRandomBot(diceFor(setup)),
};

/** It shows whether every professor can be passed by footwork alone, and takes its time to find out. */
export const expertWithoutPencils = expertWith({
  mayThrow: false,
  foreseenSteps: 32,

  patience: 20_000,
});
