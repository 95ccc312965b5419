import { expect, test } from 'vitest';
import { planOf } from './plan.fixture.ts';
import { gridOf, isInRoom, letterAt, tilesWith } from './plan.ts';

test('beyond a plan all is wall', () => {
  const plan = planOf('S.', '.E');
  expect([letterAt(plan, -1, 0), letterAt(plan, 2, 0), letterAt(plan, 1, 2), letterAt(plan, 1, 1)]).toEqual([
    ...'###E',
  ]);
});

test('tiles are found in reading order', () => {
  expect(tilesWith(planOf('.Ea', 'bSE'), 'Eb')).toEqual([1, 3, 5]);
});

test('walls and furniture are shut, and a door is until its pieces are held', () => {
  const plan = planOf('#=.,P12');
  expect([0, 1, 2].map((pieces) => gridOf(plan, pieces).open.join(''))).toEqual([
    '0011100',
    '0011110',
    '0011111',
  ]);
});

test('what stands on a tile has the floor of the tiles beside it', () => {
  const plan = planOf(',a#.b.=.');
  expect([0, 1, 2, 3, 4, 6].filter((column) => isInRoom(plan, column, 0))).toEqual([0, 1]);
});
