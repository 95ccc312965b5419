import { expect, test } from 'vitest';
import { createRandom } from './random.ts';
import { pickWeighted } from './weighted.ts';

test('items come up by their share of the weight, and one without weight never does', () => {
  const random = createRandom(1);
  const table = Object.entries({ rare: 1, never: 0, common: 3 });
  const picks = Array.from({ length: 8000 }, () => pickWeighted(random, table));
  expect(new Set(picks)).toEqual(new Set(['rare', 'common']));
  expect(picks.filter((item) => item === 'rare').length / picks.length).toBeCloseTo(0.25, 1);
});

test('an empty table is an error', () => {
  expect(() => pickWeighted(createRandom(1), [])).toThrow(RangeError);
});
