import { expect, test } from 'vitest';
import { Refusal } from '../../../engine/refusal.ts';
import { validate } from './content.ts';
import { gridOf, tilesOf } from './drawing.ts';
import { Scene } from './scene.fixture.ts';

const OBJECTIVE = { mode: 'objective', objectives: tilesOf('a5'), limit: 9 };

test("what a file leaves out is its mode's own, and a grid sets the size", () => {
  expect(validate({ mode: 'sprint' })).toEqual({
    mode: 'sprint',
    size: [6, 6],
    min_group: 3,
    types: 3,
    limit: 100,
  });
  expect(validate({ mode: 'regular', size: [9, 9], starting_grid: gridOf('a b c') }).size).toEqual([1, 3]);
});

test('an objective may be of a type that only the starting grid holds', () => {
  const content = { ...OBJECTIVE, objectives: tilesOf('e3'), starting_grid: gridOf('e e e') };
  expect(validate(content).objectives).toEqual([[5, 3]]);
});

test.each([
  [{ mode: 'blitz' }, /^mode/],
  [{ colour: 1 }, /colour/],
  [{ size: [17, 6] }, /^size, rows/],
  [{ size: [1, 1] }, /^size/],
  [{ types: 14 }, /^types/],
  [{ min_group: 1 }, /^min_group/],
  [{ min_group: 37 }, /^min_group/],
  [{ starting_grid: gridOf('a b c\na b') }, /^starting_grid, row 2/],
  [{ starting_grid: gridOf('a b c0') }, /^starting_grid, row 1, column 3, value/],
  [{ starting_grid: [[['max', 3]]] }, /"max",50/],
  [{ starting_score: -1 }, /^starting_score/],
  [{ limit: 5 }, /^limit: expected none in Regular/],
  [{ objectives: tilesOf('a5') }, /^objectives: expected none/],
  [{ mode: 'make13', starting_grid: gridOf('1 a2') }, /type equal to its value/],
  [{ mode: 'make13', starting_score: 13 }, /^starting_score/],
  [{ mode: 'lucky7', starting_grid: gridOf('1 2 7') }, /from 1 to 6/],
  [{ mode: 'unlimited', starting_grid: gridOf('a b *') }, /column 3, type/],
  [{ mode: 'duel', limit: 7 }, /^limit: expected an even/],
  [{ ...OBJECTIVE, objectives: undefined }, /^objectives/],
  [{ ...OBJECTIVE, objectives: tilesOf('a5 d5') }, /^objectives, number 2: expected a type that can appear/],
  [{ ...OBJECTIVE, limit: undefined }, /^limit/],
])('%j is refused by name', (content, message) => {
  const read = () => validate({ mode: 'regular', ...content });
  expect(read).toThrow(Refusal);
  expect(read).toThrow(message);
});

test('a Regular file can be played as a duel, but not by other tile rules', () => {
  const content = { mode: 'regular', size: [4, 5] };
  expect(new Scene({ mode: 'duel', content }).state).toMatchObject({ limit: 60, grid: { length: 4 } });
  expect(() => new Scene({ mode: 'lucky7', content })).toThrow(/for regular, and cannot be played as lucky7/);
});
