import { expect, test } from 'vitest';
import { nearest } from './nearest.ts';

const KEYS = ['height', 'width', 'max_lives', 'max_balls', 'fire_delay'];

test.each([
  ['max_lifes', 'max_lives'],
  ['maxBalls', 'max_balls'],
  ['heigth', 'height'],
  ['widht', 'width'],
  ['WIDTH', 'width'],
  ['lives', 'max_lives'],
  ['colour', undefined],
  ['', undefined],
])('%j suggests %s', (typed, meant) => {
  expect(nearest(typed, KEYS)).toBe(meant);
});

test('a part of several words suggests none of them', () => {
  expect(nearest('size', ['small_paddle_size', 'large_paddle_size'])).toBeUndefined();
});
