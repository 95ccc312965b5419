import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileFault } from './fault.ts';
import { gridLikeness, readGrid } from './grid.ts';

const FORMAT = { empty: '.', symbols: '123', expected: 'a brick', usualSize: 4, maxRows: 5, maxColumns: 6 };
const ROWS = ['....', '1..2', '.33.', '1...'];
const read = (text) => readGrid({ name: 'a.txt', text }, FORMAT);
const written = (rows, separator, cell = (text) => text) =>
  rows.map((row) => [...row].map(cell).join(separator)).join('\n');
const blank = (text) => text.replace('.', '');

test.each([
  ['blank lines around it', `\n\n${ROWS.join('\n')}\n \n\n`],
  ['a blank line after each row', ROWS.join('\n\n')],
  ['an indent and trailing space', ROWS.map((row) => `\t ${row} \t`).join('\n')],
  ['spaces', written(ROWS, ' ')],
  ['non-breaking spaces', written(ROWS, '\u00a0')],
  ['commas and spaces', written(ROWS, ', ')],
  ["Excel's separator line", `sep=;\n${written(ROWS, ';')}`],
  ['quoted cells', written(ROWS, ',', (text) => `"${text}"`)],
  ['blank cells', written(ROWS, ',', blank)],
  ['blank cells and spare ones', `${written(ROWS, ',', blank).replace(/$/gm, ',,')}\n,,,,,`],
  ['blank cells whose last tabs were stripped', `\t\t\t\n1\t\t\t2\n\t3\t3\n1`],
  ['numbers with a point', written(ROWS, ',', (text) => (text === '.' ? '' : `${text}.0`))],
  ['a margin of blank cells', `,,,,,\n${written(ROWS, ',').replace(/^|$/gm, ',')}\n,,,,,`],
  ['a row to a cell', ROWS.map((row) => `"${row}",,`).join('\n')],
  ['an ellipsis for three dots', ROWS.join('\n').replaceAll('...', '…')],
])('a grid with %s reads as the clean one does', (_, text) => {
  expect(read(text)).toEqual({ rows: ROWS, warnings: [] });
});

test('a sheet with one filled column keeps that column where it is', () => {
  expect(read(',1,,\n,2,,').rows).toEqual(['.1..', '.2..']);
});

test('a blank line between rows is skipped, with a warning', () => {
  expect(read('11\n\n22\n33')).toEqual({
    rows: ['11', '22', '33'],
    warnings: ['a.txt: line 2: a blank line is skipped; for an empty row, fill it with "."'],
  });
});

test.each([
  ['\n..1.\n.x1.', 'a.txt: line 3, column 2: expected a brick, found "x"'],
  ['1, 2, "9"', 'line 1, column 8: expected a brick, found "9"'],
  ['1,22,3', 'line 1, column 3: expected a brick, found "22"'],
  ['1111\n1,11\n1111', 'line 2, column 2: expected a brick, found ","'],
  ['1111\n1 11\n1111', 'line 2, column 2: expected a brick, found " "'],
  ['1\u200b1', 'found "<U+200B>"'],
  ['11\n1111\n1111', 'line 1, column 3: expected 4 cells, as in the other rows, found 2'],
  ['11\n11\n111', 'line 3, column 3: expected 2 cells, as in the other rows, found 3'],
  ['1,,1\n1,1\n1,,1', 'line 2, column 4: expected 3 cells'],
  ['1111111', 'line 1, column 7: expected at most 6 cells in a row, found 7'],
  ['11\n'.repeat(6), 'line 6: expected at most 5 rows, found 6'],
  ['11\n'.repeat(5000), 'expected at most 5 rows'],
  [','.repeat(5000), 'line 1: expected at most 6 cells in a row'],
  [' \n', 'found none'],
])('a bad grid is refused by its place (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('likeness is high for a grid, low for one in other characters, and none for prose', () => {
  const likeness = (text) => gridLikeness({ name: 'a', text }, FORMAT);
  expect(likeness(written(ROWS, ', '))).toBe(1);
  expect(likeness('1.x.')).toBe(0.75);
  expect(likeness('XOX\nOXO')).toBe(0.1);
  expect(likeness('Dear reader.\nChapter 1 is late.')).toBe(0);
  expect(likeness('')).toBe(0);
});

test('any grid survives any separator, with dots or with blank cells', () => {
  const row = fc.string({ unit: fc.constantFrom(...'..123'), minLength: 4, maxLength: 4 });
  const grid = fc.array(row, { minLength: 1, maxLength: 4 });
  const property = fc.property(grid, fc.constantFrom('', ' ', ',', ';', '\t'), (rows, separator) => {
    expect(read(written(rows, separator)).rows).toEqual(rows);
    if (/[,;\t]/.test(separator) && /\d/.test(rows.join(''))) {
      expect(read(written(rows, separator, blank)).rows).toEqual(rows);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('any text gives a rectangle of known characters, or a refusal', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'..12 ,;\t\n\n"x') }), (text) => {
    let rows = ['.'];
    try {
      rows = read(text).rows;
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
    }
    for (const line of rows) expect(line).toMatch(new RegExp(`^[.123]{${Math.max(1, rows[0].length)}}$`));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
