import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn, fileOf, painted, paintings, sizes } from '../../../../formats/sheet.fixture.ts';
import { LOOK_IDS, TILE } from '../../rules/plans/plan.ts';
import { PLAN_LETTERS } from '../../rules/plans/validate.ts';
import { files } from '../index.ts';
import { blueprints } from './index.ts';
import { letterOfCell } from './layer.ts';

const [maze] = blueprints;
const [layer] = maze.layers;
const contentOf = (file) => files.read([file]).content;

test('a new floor passes its check', () => {
  expect(files.read([fileOf(maze, [maze.newSheet()])]).warnings).toEqual([]);
});

test('every letter has a brush', () => {
  const letters = layer.brushes({}).map(({ id, amount }) => (amount ? '123456789' : letterOfCell(id)));
  expect([...letters.join('')].toSorted()).toEqual([...PLAN_LETTERS].toSorted());
  expect(layer.lookOf('door:3', {})).toMatchObject({ name: 'Door for 3 pieces', figure: 'door', badge: '3' });
});

test('any floors that can be painted open as they were, sound or not', () => {
  const sheet = fc.record({
    layers: sizes(9, 6).chain((size) => fc.tuple(paintings(layer, {}, ...size))),
    values: fc.record({
      name: fc.constantFrom('Hall', '"Quoted"', "'Tis", '// no note', 'look: gym', '#S.E#', 'Été'),
      look: fc.constantFrom(...LOOK_IDS),
      dark: fc.constantFrom('yes', 'no'),
    }),
  });
  const property = fc.property(fc.array(sheet, { minLength: 1, maxLength: 3 }), (sheets) => {
    expect(maze.open(fileOf(maze, sheets))).toEqual(sheets);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  files.starters()[0],
  { name: 'open field.txt', text: 'S..\n. E\n' },
  {
    name: 'contest.txt',
    text: 'o---o---o---o\n|       | G |\no   o   o   o\n| S |       |\no---o---o---o\n',
  },
])('$name plays the same once opened and saved', (file) => {
  expect(contentOf(fileOf(maze, maze.open(file)))).toEqual(contentOf(file));
});

test("a room with pillars is not taken for a spreadsheet's commas", () => {
  const sheet = { ...maze.newSheet(), layers: [[[...'S,#,#'], [...',,,,E']]] };
  expect(contentOf(fileOf(maze, [sheet])).plans[0].rows).toEqual([
    '#######',
    '#S,#,##',
    '#,,,,E#',
    '#######',
  ]);
});

test('a fault points at its floor and cell', () => {
  expect(faultIn(maze, files, [maze.newSheet(), painted(maze.newSheet(), 16, 3, 'door:4')])).toEqual({
    message: expect.stringContaining('this door needs 4 pieces'),
    spot: { sheet: 1, cell: { x: 16, y: 3 } },
  });
});

test('a contest maze too large to be typed is refused by the limit', () => {
  const posts = `${'o---'.repeat(128)}o`;
  const text = [posts, `| S ${'    '.repeat(126)}  G |`, posts].join('\n');
  expect(() => maze.open({ name: 'wide.txt', text })).toThrow(/257x3 tiles, and the most is 256/);
  expect(maze.open({ name: 'layout.txt', text: '123\n456' })).toBeUndefined();
});

test('the ground has walls, rooms and furniture, and wall beyond the grid', () => {
  const { width, figures } = maze.groundOf(maze.newSheet(), { x: -1, y: 2, width: 4, height: 1 });
  expect(width).toBe(4 * TILE);
  expect(figures.map(([figure]) => figure)).toEqual(['wall', 'wall', 'room', 'furniture']);
});
