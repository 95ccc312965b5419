import { expect, test } from 'vitest';
import { readFiles } from './read.ts';

const MAZE = ['#######', '#S..#E#', '#.#.1.#', '#*#a#P#', '#######'];
const fileOf = (lines: readonly string[], name = 'mine.txt') => ({ name, text: lines.join('\n') });
const read = (lines: readonly string[]) => readFiles([fileOf(lines)]);
const floorsOf = (lines: readonly string[]) => read(lines).content.plans.map(({ rows }) => rows);
const separated = (separator: string) => MAZE.map((row) => [...row].join(separator));

test('a grid is a floor named after its file, whose shortest path fetches the piece', () => {
  expect(read(MAZE)).toEqual({
    content: { plans: [{ name: 'mine', look: 'halls', isDark: false, rows: MAZE }] },
    mode: 'classic',
    warnings: [],
    summary: '7x5 maze (10 steps by the shortest way)',
    report: { levels: [{ width: 7, height: 5, shortestPath: 10 }] },
  });
});

test.each([
  ['spaces for corridors', MAZE.map((row) => row.replaceAll('.', ' '))],
  ['blank lines around it', ['', ' ', ...MAZE, '', '']],
  ['a blank line after every line', MAZE.flatMap((row) => [row, ''])],
  ['a margin, and spaces after', MAZE.map((row, index) => `\t${row}${' '.repeat(index)}`)],
  ['notes', ['// Mine', ...MAZE.toSpliced(2, 0, '// The middle: E')]],
  ['commas', separated(',')],
  ['semicolons and blank fields', separated(';').map((row) => row.replaceAll('.', ''))],
  ['tabs', separated('\t')],
  ['a space between tiles', separated(' ')],
  ['no border', MAZE.slice(1, -1).map((row) => row.slice(1, -1))],
])('%s: the same floor', (_, lines) => {
  expect(floorsOf(lines)).toEqual([MAZE]);
});

test('a wall is built beyond each open side only, and is not counted in the size', () => {
  const lines = ['####', 'S  #', '##E#'];
  expect(floorsOf(lines)).toEqual([['#####', '#S..#', '###E#', '#####']]);
  expect(read(lines).report).toEqual({ levels: [{ width: 4, height: 3, shortestPath: 3 }] });
});

test('settings apply to the floor below them', () => {
  const { plans } = read([
    'Name: "Cellar 2"',
    'look: Basement',
    'dark: yes',
    '',
    ...MAZE,
    'look: gym',
    'SE',
  ]).content;
  expect(plans).toMatchObject([
    { name: 'Cellar 2', look: 'basement', isDark: true },
    { name: 'mine', look: 'gym', isDark: false },
  ]);
});

test('floors follow one another within a file, and from file to file', () => {
  const { report } = readFiles([fileOf([...MAZE, '', 'S.E']), fileOf(['S..E'])]);
  expect(report).toMatchObject({ levels: [{ width: 7 }, { width: 3 }, { width: 4 }] });
});

test.each([
  ['a stray blank line', MAZE.toSpliced(2, 0, ''), 'line 3: a blank line inside the floor is skipped'],
  ['an item out of reach', ['S.E#a'], 'line 1, column 5: this item cannot be reached from the start'],
  ['a long name', [`name: ${'x'.repeat(25)}`, 'SE'], 'line 1: the name is cut to 24 characters'],
])('%s is warned of', (_, lines, warning) => {
  expect(read(lines).warnings).toEqual([`mine.txt: ${warning}`]);
});

test.each([
  [
    'a short first row',
    MAZE.with(0, '######'),
    'line 1, column 7: expected 7 tiles, as in the other rows, found 6',
  ],
  [
    'a long row',
    MAZE.with(2, '#.#.1..#'),
    'line 3, column 8: expected 7 tiles, as in the other rows, found 8',
  ],
  ['an unknown character', MAZE.with(2, '#.#x1.#'), 'line 3, column 4: unknown character "x": expected "#"'],
  ['one in a sheet', separated(',').with(0, '#,#,x,#,#,#,#'), 'line 1, column 5: unknown character "x"'],
  ['a small s', MAZE.with(1, '#s..#E#'), 'line 2, column 2: unknown character "s": did you mean "S"?'],
  ['a note after "#"', ['# my maze', ...MAZE], /line 1, column 3: .* begin it with "\/\/"/],
  ['an exit out of reach', ['', '  S#.', '  #.E'], 'line 3, column 5: the exit cannot be reached'],
  [
    'a piece behind its door',
    MAZE.with(3, '#.#a#*#'),
    'line 4, column 6: this piece lies behind its own door',
  ],
  ['a second floor with no start', [...MAZE, '', '..E'], 'line 7: there is no start'],
  ['a misspelt setting', ['lok: gym', ...MAZE], /line 1, column 1: .*did you mean "look"/],
  ['an unknown look', ['look: libary', ...MAZE], /line 1, column 7: .*did you mean "library"/],
  ['doubtful darkness', ['dark: maybe', ...MAZE], 'line 1, column 7: expected yes or no, found "maybe"'],
  ['a setting given twice', ['dark: no', 'dark: yes', ...MAZE], 'line 2: a second "dark"'],
  ['settings alone', ['look: gym'], 'expected the rows of a maze, found none'],
  ['a floor past the limit', [`S${'.'.repeat(255)}E`], 'at most 256x256 cells, and this one is 257x1'],
  ['endless rows', Array(30_001).fill('#'), 'at most 256x256 cells, and its file at most 30000 lines'],
  ['51 floors', Array(51).fill('dark: no\nSE'), 'line 102: too many floors'],
  [
    'a huge school',
    Array(4).fill(`dark: no\nSE${'.'.repeat(254)}${`\n${'.'.repeat(256)}`.repeat(255)}`),
    /all floors together/,
  ],
])('%s is refused', (_, lines, message) => {
  expect(() => read(lines)).toThrow(message);
});
