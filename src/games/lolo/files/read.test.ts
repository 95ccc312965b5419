import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileFault } from '../../../formats/fault.ts';
import { GAME_KEYS } from './draft.ts';
import { fileOf, gridOf, puzzles } from './games.fixture.ts';
import { files } from './index.ts';

const PUZZLE = { mode: 'objective', objectives: [[2, 9]], limit: 30 };
const GRID = gridOf('112', '233');

const read = (fields) => files.read([fileOf(fields)]);

test('a game is read, summed up and reported', () => {
  expect(read({ ...PUZZLE, size: [7, 4], min_group: 2, types: 5 })).toEqual({
    content: { ...PUZZLE, size: [7, 4], min_group: 2, types: 5 },
    mode: 'objective',
    warnings: [],
    summary: 'Objective game (7x4, 1 objective, 30 moves)',
    report: { levels: [{ ...PUZZLE, size: [7, 4] }] },
  });
});

test('a handout may have comments, trailing commas and curly quotes', () => {
  const text = '// week 9\n{“mode”: “lucky7”, /* tall */ “size”: [9, 3,],}';
  expect(files.read([{ name: 'handout', text }]).report).toEqual({
    levels: [{ mode: 'lucky7', size: [9, 3], objectives: [], limit: null }],
  });
});

test.each([
  ['sizex counts columns and sizey rows', { sizex: 4, sizey: 9 }, { size: [9, 4] }],
  ["a side that is left out is the mode's own", { mode: 'unlimited', sizex: 4 }, { size: [8, 4] }],
  ['grid stands for starting_grid, and sets the size', { grid: GRID }, { starting_grid: GRID, size: [2, 3] }],
  ['objectives may be wrapped in one more list', { ...PUZZLE, objectives: [PUZZLE.objectives] }, PUZZLE],
  ['a mode may go by its name', { mode: 'Make 13' }, { mode: 'make13' }],
  ['objectives imply Objective mode', { ...PUZZLE, mode: null }, PUZZLE],
  ['a null is a key left out', { size: null, grid: null }, { mode: 'regular', size: [6, 6] }],
])('%s', (_, fields, content) => {
  expect(read(fields)).toMatchObject({ content, warnings: [] });
});

test.each([
  [{ starting_grid: 'to do' }, {}, 'line 2: starting_grid is ignored: "to do" is not a grid'],
  [{ starting_grid: '', grid: GRID }, { grid: GRID }, 'line 2: starting_grid is ignored: "" is not a grid'],
  [
    { grid: [], starting_grid: GRID },
    { grid: GRID },
    'line 2: grid is ignored, since starting_grid is given',
  ],
  [{ size: [6, 6], grid: GRID }, { grid: GRID }, 'line 2: size is ignored: the grid is 2x3'],
  [{ size: [6, 6], sizex: 3 }, {}, 'line 3: sizex is ignored, since size is given'],
  [{ mode: 'lucky7', types: 9 }, { mode: 'lucky7' }, 'line 3: types is ignored in Lucky 7 mode'],
  [{ mode: 'regular', limit: 9 }, {}, 'line 3: limit is ignored in Regular mode'],
  [{ ...PUZZLE, mode: 'duel' }, { mode: 'duel', limit: 30 }, 'line 3: objectives is ignored in Duel mode'],
  [{ types: 3, minGroup: 5 }, {}, 'line 3: unknown key "minGroup" is ignored; did you mean min_group?'],
])('%j plays as %j, with a warning', (fields, plain, warning) => {
  expect(read(fields).warnings).toEqual([`game.json: ${warning}`]);
  expect(read(fields).content).toEqual(read(plain).content);
});

test.each([
  [{ mode: 'zen' }, 'line 2, column 9: mode: expected one of regular, make13'],
  [{ size: [6, 17] }, 'line 2, column 9: size, columns: expected a whole number from 1 to 16, found 17'],
  [
    { sizex: 5, sizey: '5' },
    'line 3, column 10: sizey: expected a whole number from 1 to 16, found "5"; write it without quotes',
  ],
  [{ types: 14 }, 'line 2, column 10: types: expected a whole number from 1 to 13'],
  [{ size: [2, 2], min_group: 5 }, 'line 3, column 14: min_group: expected a whole number from 2 to 4'],
  [{ grid: gridOf('12', '1') }, 'line 2, column 24: grid, row 2: expected a list of 2'],
  [{ grid: gridOf('12', '10') }, 'line 2, column 31: grid, row 2, column 2, type: expected'],
  [{ grid: JSON.stringify(GRID) }, 'line 2, column 9: grid: expected a list'],
  [{ mode: 'objective', limit: 9 }, 'game.json: Objective mode needs the key objectives'],
  [{ objectives: [[1, 5]] }, 'game.json: Objective mode needs the key limit'],
  [
    { mode: 'objective', objective: [] },
    'line 3, column 14: unknown key "objective"; did you mean objectives?',
  ],
  [{ ...PUZZLE, objectives: [] }, 'line 3, column 15: objectives: expected a list of 1 to'],
  [
    { ...PUZZLE, objectives: [gridOf('14')[0]] },
    'line 3, column 23: objectives, number 2: expected a type that',
  ],
  [{ game: PUZZLE }, 'line 2, column 9: expected a Lolo game, with keys such as mode and size, found "game"'],
  [{ regular: [] }, 'these are Lolo high scores, not a game: import them'],
])('%j is refused by its key and place', (fields, message) => {
  expect(() => read(fields)).toThrow(message);
});

test('an objective that no join can meet is warned of', () => {
  const objectives = [
    [1, 49],
    [2, 50],
    ['max', 50],
  ];
  expect(read({ ...PUZZLE, objectives }).warnings).toEqual([
    'game.json: line 3: objective [2, 50] can never be cleared: 50 or more makes a max tile',
  ]);
});

test('of several files all are checked, and the first is played', () => {
  const [first, second] = [fileOf({ mode: 'lucky7' }, 'a.json'), fileOf(PUZZLE, 'b.json')];
  expect(files.read([first, second])).toMatchObject({
    mode: 'lucky7',
    warnings: ['b.json: not played: a run takes one file, and a.json is that'],
    report: { levels: [{ mode: 'lucky7' }, PUZZLE] },
  });
  expect(() => files.read([first, fileOf({ types: 0 }, 'b.json')])).toThrow('b.json: line 2');
});

test('the starter is found in its folder, and reads without a warning', () => {
  const written = files.starters();
  const folder = { list: () => [], read: (name) => written.find((file) => file.name === name) };
  expect(files.read(files.discover(folder))).toMatchObject({ mode: 'objective', warnings: [] });
  expect(files.discover({ ...folder, read: () => undefined })).toEqual([]);
});

test('a sound game reads as written, in either spelling', () => {
  const property = fc.property(puzzles, (puzzle) => {
    const { size, starting_grid, objectives, ...rest } = puzzle;
    const older = { ...rest, sizey: size[0], sizex: size[1], grid: starting_grid, objectives: [objectives] };
    for (const fields of [puzzle, older])
      expect(read(fields)).toMatchObject({ content: puzzle, warnings: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('whatever a key holds, the game is read or refused at a line or by that key', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 4 }), fc.integer({ min: -1, max: 20 }));
  const property = fc.property(fc.constantFrom(...GAME_KEYS), value, (key, given) => {
    try {
      read({ ...PUZZLE, [key]: given });
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
      expect(error.message).toMatch(new RegExp(`^game.json: (line \\d+, column \\d+: |.*${key}).*`));
      expect(error.message).toMatch(/expected|needs/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
