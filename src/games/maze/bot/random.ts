import type { Bot } from '../../../engine/bot.ts';
import { chance, type Random, randomInteger } from '../../../engine/random.ts';
import type { MazeTypes } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { LEFT, NO_WAY } from '../rules/ways.ts';

/** The chance each tick that it changes its mind, and that it then throws a pencil. */
const WHIM_CHANCE = 0.04;
const THROW_CHANCE = 0.1;

export function createRandomBot(dice: Random): Bot<MazeTypes> {
  let holding = IDLE;
  return {
    play() {
      if (!chance(dice, WHIM_CHANCE)) return holding;
      holding = { way: randomInteger(dice, NO_WAY, LEFT), fallback: holding.way, pencil: 0 };
      return chance(dice, THROW_CHANCE) ? { ...holding, pencil: 1 } : holding;
    },
  };
}
