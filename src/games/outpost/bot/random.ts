import type { Bot } from '../../../engine/bot.ts';
import { chance, pick, type Random, randomInteger } from '../../../engine/random.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { AIM_STEPS, IDLE } from '../rules/input.ts';
import { CRAFTED_KINDS } from '../rules/power-up-kinds.ts';
import { EIGHT_WAYS, STILL } from './course.ts';
import { held, stickFor } from './hands.ts';

/** The chance each tick that it changes its mind, and that it then taps any one key. */
const WHIM_CHANCE = 0.08;
const TAP_CHANCE = 0.3;
const HEADINGS = [STILL, ...EIGHT_WAYS];

export function createRandomBot(dice: Random): Bot<OutpostTypes> {
  const tap = (most = 1): number => (chance(dice, TAP_CHANCE) ? randomInteger(dice, 1, most) : 0);
  let holding = IDLE;
  return {
    play() {
      if (!chance(dice, WHIM_CHANCE)) return holding;
      const input = {
        ...stickFor(pick(dice, HEADINGS)),
        aim: tap(AIM_STEPS),
        fire: randomInteger(dice, 0, 1),
        strike: tap(),
        dodge: tap(),
        interact: tap(),
        use: tap(CRAFTED_KINDS.length),
        order: tap(CRAFTED_KINDS.length),
      };
      holding = held(input);
      return input;
    },
  };
}
