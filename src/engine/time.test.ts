import { expect, test } from 'vitest';
import { secondsLeft, ticksIn } from './time.ts';

test('seconds become the nearest whole number of ticks', () => {
  expect([0.5, 0.11, 30].map(ticksIn)).toEqual([30, 7, 1800]);
});

test('a countdown shows 0 only when it is over', () => {
  expect([61, 60, 1, 0].map(secondsLeft)).toEqual([2, 1, 1, 0]);
});
