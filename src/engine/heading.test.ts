import { expect, test } from 'vitest';
import { distanceBetween, headingAt, headingTo, sine, turned } from './heading.ts';

test('the sine is right to a ten-millionth, over several turns either way', () => {
  const errors = Array.from({ length: 6000 }, (_, step) => step / 1000 - 3).map((turns) =>
    Math.abs(sine(turns) - Math.sin(turns * 2 * Math.PI)),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-7);
});

test('a quarter turn from the right points down the screen', () => {
  for (const { x, y } of [headingAt(0.25), turned({ x: 1, y: 0 }, 0.25), turned({ x: -1, y: 0 }, -0.25)]) {
    expect(x).toBeCloseTo(0);
    expect(y).toBeCloseTo(1);
  }
});

test('a heading has length 1, even from a place to itself', () => {
  expect(distanceBetween({ x: 1, y: 1 }, { x: 4, y: -3 })).toBe(5);
  expect(headingTo({ x: 1, y: 1 }, { x: 4, y: -3 })).toEqual({ x: 0.6, y: -0.8 });
  expect(headingTo({ x: 1, y: 1 }, { x: 1, y: 1 })).toEqual({ x: 1, y: 0 });
});
