import { expect, test } from 'vitest';
import { diceFor } from './bot.ts';
import { createRandom } from './random.ts';

const SETUP = { mode: 'classic', version: 1, seed: 7, options: {} };

test("a seat's dice repeat, and are neither the rules' nor the next seat's", () => {
  expect(diceFor(SETUP)).toEqual(diceFor(SETUP, 0));
  expect(diceFor(SETUP)).not.toEqual(createRandom(SETUP.seed));
  expect(diceFor(SETUP)).not.toEqual(diceFor(SETUP, 1));
});
