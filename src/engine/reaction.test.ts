import { expect, test } from 'vitest';
import { createDelay } from './reaction.ts';

test('a delay gives each value back so many ticks later', () => {
  expect([1, 2, 3, 4].map(createDelay(2, 0))).toEqual([0, 0, 1, 2]);
  expect([1, 2].map(createDelay(0, 0))).toEqual([1, 2]);
});
