import { expect, test } from 'vitest';
import { clamp, contains, lerp, smoothStep } from './geometry.ts';

test('clamp keeps a value in its range, and lerp goes part of the way', () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect([0, 0.25, 1].map((amount) => lerp(10, 2, amount))).toEqual([10, 8, 2]);
});

test('a box holds its top and left edges but not the others, so neighbours share no point', () => {
  const box = { x: 1, y: 1, width: 2, height: 2 };
  expect(contains(box, { x: 1, y: 1 })).toBe(true);
  expect([contains(box, { x: 3, y: 2 }), contains(box, { x: 2, y: 3 })]).toEqual([false, false]);
});

test('a smooth step lags at first, and catches up by the middle', () => {
  expect([0, 0.25, 0.5, 1].map(smoothStep)).toEqual([0, 0.15625, 0.5, 1]);
});
