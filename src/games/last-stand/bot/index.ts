import { type Bot, diceFor, type GameBots } from '../../../engine/bot.ts';
import type { Setup } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { chance, pick, randomInteger } from '../../../engine/random.ts';
import { modeOf } from '../../../engine/setup.ts';
import { type LastStandTypes, lastStand } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { CENTRED, EIGHT_WAYS } from './course.ts';
import { createExpert } from './expert.ts';
import { homeOf } from './goal.ts';
import { createHuman } from './human.ts';

/** The chance each tick that the random bot changes its mind, and that it then bombs. */
const WHIM_CHANCE = 0.08;
const BOMB_CHANCE = 0.02;

function homeIn({ mode }: Setup, player: number): Point {
  return homeOf(player, modeOf(lastStand, mode).players);
}

function random(setup: Setup, player: number): Bot<LastStandTypes> {
  const dice = diceFor(setup, player);
  let input = IDLE;
  return {
    play() {
      if (chance(dice, WHIM_CHANCE)) {
        const stick = pick(dice, [CENTRED, ...EIGHT_WAYS]);
        input = { ...stick, fire: randomInteger(dice, 0, 1), bomb: Number(chance(dice, BOMB_CHANCE)) };
      }
      return input;
    },
  };
}

export const bots: GameBots<LastStandTypes> = {
  expert: (setup, player) => createExpert(player, homeIn(setup, player)),
  human: (setup, player) => createHuman(player, homeIn(setup, player), diceFor(setup, player)),
  random,
};
