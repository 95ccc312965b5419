import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn, fileOf, painted, paintings, sizes } from '../../../../formats/sheet.fixture.ts';
import { MODE_IDS } from '../../rules/modes.ts';
import { fileOf as gameFile, gridOf, puzzles } from '../games.fixture.ts';
import { files } from '../index.ts';
import { blueprints } from './index.ts';

const [lolo] = blueprints;
const [layer] = lolo.layers;
const contentOf = (file) => files.read([file]).content;
const reopened = (game) => fileOf(lolo, lolo.open(gameFile(game)));

test.each(MODE_IDS)('a new puzzle passes its check, in %s mode too, as plain JSON', (mode) => {
  const sheet = lolo.newSheet();
  const file = fileOf(lolo, [{ ...sheet, values: { ...sheet.values, mode } }]);
  expect(files.read([file])).toMatchObject({ mode, warnings: [] });
  expect(JSON.parse(file.text).starting_grid).toHaveLength(6);
});

test('any sound puzzle plays the same once opened and saved', () => {
  const property = fc.property(puzzles, (game) => {
    expect(contentOf(reopened(game))).toEqual(contentOf(gameFile(game)));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  ...MODE_IDS.filter((mode) => mode !== 'objective').map((mode) => ({ mode })),
  {
    mode: 'Make 13',
    starting_score: 0,
    grid: [
      [
        [3, 3],
        [12, 12],
      ],
    ],
  },
  {
    mode: 'regular',
    min_group: 2,
    starting_grid: [
      [
        ['max', 50],
        [13, 10 ** 12],
      ],
    ],
  },
  {
    sizex: 4,
    sizey: 9,
    objectives: [
      [
        ['max', 50],
        [2, 7],
      ],
    ],
    limit: 5,
  },
])('%j plays the same once opened and saved', (game) => {
  expect(contentOf(reopened(game))).toEqual(contentOf(gameFile(game)));
});

test('any board that can be painted opens as it was, sound or not', () => {
  const sheets = fc.tuple(fc.constantFrom(...MODE_IDS), sizes(6, 6)).chain(([mode, size]) => {
    const values = { ...lolo.newSheet().values, mode };
    return paintings(layer, values, ...size).map((cells) => ({ layers: [cells], values }));
  });
  const property = fc.property(sheets, (sheet) => {
    const file = fileOf(lolo, [sheet]);
    const opened = lolo.open(file);
    expect(opened[0].layers).toEqual(sheet.layers);
    expect(fileOf(lolo, opened)).toEqual(file);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['.', /expected a tile: fill every place/],
  ['14:1', /type: expected a whole number from 1 to 13/],
])('the cell %s is a fault that points at it', (cell, message) => {
  expect(faultIn(lolo, files, [painted(lolo.newSheet(), 4, 5, cell)])).toEqual({
    message: expect.stringMatching(message),
    spot: { sheet: 0, cell: { x: 4, y: 5 } },
  });
});

test('a file that fails its check opens with its faults, to be mended', () => {
  const [sheet] = lolo.open(
    gameFile({ mode: 'objective', min_group: 99, starting_grid: gridOf('123', '12') }),
  );
  expect(sheet.values).toMatchObject({ min_group: 99, objectives: [] });
  expect(sheet.layers[0][1]).toEqual(['1:1', '2:1', '.']);
});

test('a file that gives no grid is refused at its place, and scores are not opened', () => {
  expect(() => lolo.open(gameFile({ mode: 'regular', size: [40, 2] }))).toThrow(/line 3, column \d+: size/);
  expect(() => lolo.open(gameFile({ mode: 'chess', min_group: 3 }))).toThrow(/line 2, column \d+: mode/);
  expect(lolo.open(gameFile({ regular: [] }))).toBeUndefined();
});
