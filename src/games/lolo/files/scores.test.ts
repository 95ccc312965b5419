import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileFault } from '../../../formats/fault.ts';
import { pictureOf } from '../picture.ts';
import { fileOf, gridOf } from './games.fixture.ts';
import { readScores } from './scores.ts';

const ADA = { score: 120, name: 'Ada', grid: gridOf('12', '21') };

const read = (lists) => readScores(fileOf(lists, 'highscores.json'));

test("each mode's entries are read, with their final boards", () => {
  const grid = [[['max', 50]], [[4, 61]]];
  expect(read({ regular: [ADA, { score: 2 ** 40, name: null, grid }], make13: [], lucky7: [ADA] })).toEqual([
    { mode: 'regular', name: 'Ada', score: 120, picture: pictureOf(ADA.grid, 'regular') },
    { mode: 'regular', name: '', score: 2 ** 40, picture: pictureOf(grid, 'regular') },
    { mode: 'lucky7', name: 'Ada', score: 120, picture: pictureOf(ADA.grid, 'lucky7') },
  ]);
});

test('a file from before the first game holds no scores', () => {
  expect(read({})).toEqual([]);
});

test.each([
  [{ zen: [ADA] }, 'line 3, column 8: mode: expected one of regular'],
  [{ make13: ADA }, 'line 3, column 11: make13: expected a list'],
  [{ make13: [7] }, 'line 3, column 12: make13, entry 1: expected an object with score, name and grid'],
  [
    { make13: [{ ...ADA, score: 1.5 }] },
    'line 3, column 21: make13, entry 1, score: expected a whole number',
  ],
  [{ make13: [{ score: 1 }] }, 'line 3, column 12: make13, entry 1, name: expected text, found nothing'],
  [{ make13: [ADA, { ...ADA, grid: gridOf('12', '1') }] }, 'entry 2, grid, row 2: expected a list of 2'],
  [{ make13: [{ ...ADA, grid: [[7]] }] }, 'entry 1, grid, row 1, column 1: expected [type, value], found 7'],
  [{ make13: [{ ...ADA, grid: gridOf('10') }] }, 'grid, row 1, column 2, type: expected a whole number'],
])('one bad entry refuses the file, by its place (%#)', (lists, message) => {
  expect(() => read({ regular: [ADA], ...lists })).toThrow(message);
});

test('a game is not taken for scores', () => {
  expect(() => read({ mode: 'regular' })).toThrow('this is not a file of high scores');
});

test('whatever an entry holds, it is read or refused at its line', () => {
  const property = fc.property(fc.constantFrom('score', 'name', 'grid'), fc.jsonValue(), (key, value) => {
    try {
      read({ regular: [{ ...ADA, [key]: value }] });
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
      expect(error.message).toMatch(new RegExp(`line 2, column \\d+: regular, entry 1, ${key}`));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
