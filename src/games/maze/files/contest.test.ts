import { expect, test } from 'vitest';
import { readFiles } from './read.ts';

const MAZE = ['o---o---o---o', '|       | G |', 'o   o   o   o', '| S |       |', 'o---o---o---o'];
const read = (lines: readonly string[]) => readFiles([{ name: 'mouse.txt', text: lines.join('\n') }]);
const rowsOf = (lines: readonly string[]) => read(lines).content.plans[0]?.rows;
const replacing = (from: string | RegExp, to: string) => MAZE.map((line) => line.replace(from, to));

test('each cell, wall and post becomes a tile, and the report counts in cells', () => {
  expect(read(MAZE)).toMatchObject({
    content: { plans: [{ name: 'mouse', rows: ['#######', '#...#E#', '#.#.#.#', '#S#...#', '#######'] }] },
    warnings: [],
    report: { levels: [{ width: 3, height: 2, shortestPath: 5 }] },
  });
});

test.each([
  ['posts of +', replacing(/o/g, '+')],
  ['small letters', MAZE.map((line) => line.toLowerCase())],
  ['blank lines around it', ['', '', ...MAZE, '', ' ']],
  ['a blank line after every line', MAZE.flatMap((line) => [line, ''])],
  ['a margin, and spaces after', MAZE.map((line) => `  ${line} `)],
  ['spaces that do not break', replacing(/ /g, '\u00a0')],
  ['gaps in the outer wall', MAZE.with(0, 'o   o---o---o').with(1, '        | G')],
])('%s: the same maze', (_, lines) => {
  expect(rowsOf(lines)).toEqual(rowsOf(MAZE));
});

test('a title is skipped, with a warning', () => {
  expect(rowsOf(['Finals', ...MAZE])).toEqual(rowsOf(MAZE));
  expect(read(['Finals', ...MAZE]).warnings).toEqual(['mouse.txt: line 1: text outside the maze is skipped']);
});

test('with no S it starts at the bottom left, with no G it ends at the farthest cell, and warns of both', () => {
  const bare = replacing(/[SG]/, ' ');
  expect(rowsOf(bare)).toEqual(rowsOf(MAZE));
  expect(read(bare).warnings).toEqual([expect.stringMatching(/no "S"/), expect.stringMatching(/no "G"/)]);
});

test('the nearest of several goals counts', () => {
  expect(read(MAZE.with(3, '| S | G     |')).report).toMatchObject({ levels: [{ shortestPath: 3 }] });
});

test('a sealed cell holds nothing: neither a chosen exit nor a marked one', () => {
  const sealed = MAZE.with(2, 'o   o   o---o');
  const rows = ['#######', '#...#.#', '#.#.###', '#S#..E#', '#######'];
  expect(rowsOf(sealed.with(1, '|       |   |'))).toEqual(rows);
  expect(rowsOf(sealed.with(3, '| S |     G |'))).toEqual(rows);
});

function openField(cells: number) {
  const band = [`o${'   o'.repeat(cells)}`, `|${'    '.repeat(cells - 1)}   |`];
  return [...Array(cells).fill(band).flat(), band[0]];
}

test('the largest maze is read', () => {
  expect(read(openField(256)).report).toEqual({ levels: [{ width: 256, height: 256, shortestPath: 510 }] });
});

test.each([
  ['a sealed goal', MAZE.with(2, 'o   o   o---o'), 'line 2, column 11: the exit cannot be reached'],
  ['a sealed start and no goal', replacing('G', ' ').with(2, 'o---o   o   o'), 'no exit can be reached'],
  ['two starts', MAZE.with(3, '| S | S     |'), 'line 4, column 7: a second start'],
  ['a stray letter', replacing('G', 'X'), /line 2, column 10: expected a cell.*found " X "/],
  ['a broken wall', MAZE.with(2, 'o   o-- o   o'), /line 3, column 6: expected a wall.*found "-- "/],
  ['a short first line', MAZE.with(0, 'o---o---o'), 'line 1, column 10: expected 13 characters'],
  ['a long line', MAZE.with(3, '| S |       |   |'), 'line 4, column 14: expected 13 characters'],
  ['a lost space', MAZE.with(3, '| S |      |'), /line 4, column 10: .*has 12 characters, not 13/],
  ['a lost line', MAZE.toSpliced(1, 1), /line 2, column 1: expected a wall.*found "o"/],
  ['a lost last line', MAZE.slice(0, -1), 'line 4: the maze is cut short'],
  ['a maze past the limit', openField(257), 'at most 256x256 cells, and this one is 257x257'],
])('%s is refused', (_, lines, message) => {
  expect(() => read(lines)).toThrow(message);
});
