import { expect, test } from 'vitest';
import { goalsOf } from './goals.ts';
import { planOf } from './rules/scene.fixture.ts';

const shapesOf = (drawing: string) =>
  goalsOf(planOf(drawing)).map(({ tiles, middle }) => [tiles.length, middle]);

test("a contest maze's nine exits are one goal, with its sign in the middle", () => {
  expect(shapesOf('S.E.E.E ##.#.#. ##E.E.E ##.#.#. ##E.E.E')).toEqual([[21, { x: 4, y: 2 }]]);
});

test('exits with a wall between them, or further apart, are goals of their own', () => {
  expect(shapesOf('E#E..E S.....').map(([tiles]) => tiles)).toEqual([1, 1, 1]);
});
