import { expect, test } from 'vitest';
import { chance, createRandom, pick, type Random, randomBetween, randomInteger } from './random.ts';

const draws = (random: Random, count = 4) =>
  Array.from({ length: count }, () => randomInteger(random, 0, 999));

test('a seed gives the numbers that it always has, for replays depend on them', () => {
  expect(draws(createRandom(1))).toMatchInlineSnapshot(`
    [
      858,
      146,
      49,
      437,
    ]
  `);
});

test('other seeds and other streams give other numbers', () => {
  const sequences = [createRandom(1), createRandom(2), createRandom(1, 1)].map((random) =>
    draws(random).join(),
  );
  expect(new Set(sequences).size).toBe(3);
});

test('a generator taken through JSON carries on where it was', () => {
  const random = createRandom(7);
  draws(random);
  expect(draws(JSON.parse(JSON.stringify(random)))).toEqual(draws(random));
});

test('integers include both ends, and are spread evenly', () => {
  const random = createRandom(3);
  const rolls = Array.from({ length: 6000 }, () => randomInteger(random, -1, 1));
  expect(new Set(rolls)).toEqual(new Set([-1, 0, 1]));
  for (const face of [-1, 0, 1]) {
    expect(Math.abs(rolls.filter((roll) => roll === face).length - 2000)).toBeLessThan(120);
  }
});

test('fractions stay in their range, and chances of 0 and 1 are certain', () => {
  const random = createRandom(4);
  const fractions = Array.from({ length: 500 }, () => randomBetween(random, 2, 3));
  expect(fractions.every((fraction) => fraction >= 2 && fraction < 3)).toBe(true);
  expect(fractions.every(() => chance(random, 1) && !chance(random, 0))).toBe(true);
});

test('any item may be picked, but none from nothing', () => {
  const random = createRandom(5);
  expect(new Set(Array.from({ length: 50 }, () => pick(random, ['a', 'b', 'c']))).size).toBe(3);
  expect(() => pick(random, [])).toThrow(RangeError);
});
