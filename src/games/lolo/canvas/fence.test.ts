import { expect, test } from 'vitest';
import { dotSprite } from '../../../draw/canvas/effect-sprites.ts';
import { fenced } from './fence.ts';

test.each([
  [{ x: 50, y: 50 }, 1],
  [{ x: 10, y: 50 }, 0.5],
  [{ x: 90, y: 95 }, 0.25],
  [{ x: 50, y: 0 }, 0],
])('a stamp of radius 20 at %o in a square of 100 has size %d', (place, expected) => {
  const sizes = [];
  const sheet = { stamp: (_sprite, _place, { size }) => sizes.push(size) };
  fenced(sheet, { x: 0, y: 0, width: 100, height: 100 }).stamp(dotSprite(0, 20), place);
  expect(sizes).toEqual([expected]);
});
