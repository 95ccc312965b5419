import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeFile } from '../../../formats/decode.ts';
import { FileFault } from '../../../formats/fault.ts';
import { editsOf } from '../../../formats/mutations.fixture.ts';
import { MAX_SET_LEVELS } from '../rules/set.ts';
import { files } from './index.ts';
import { levelLines, setLevels, setText } from './sets.fixture.ts';

const read = (text, name = 'sets/Mine') => files.read([{ name, text }]);
const levelsIn = (text) => read(text).content.set.levels;
const withLine = (text, line, replacement) =>
  text
    .split('\n')
    .toSpliced(line - 1, 1, ...replacement)
    .join('\n');
const TWO = setText({ name: 'One', layout: ['d#E@', '.v'], bonuses: ['+'] }, { name: 'Two', author: '' });

test('a set is content for the campaign, named after its file', () => {
  expect(read(TWO)).toMatchObject({
    mode: 'campaign',
    summary: 'LBreakout set (2 levels)',
    warnings: [],
    content: { set: { name: 'Mine' } },
  });
  expect(levelsIn(TWO)).toEqual([
    { name: 'One', author: 'Ada', layout: ['d#E@..........', '.v............'], bonuses: ['+.............'] },
    { name: 'Two', author: '', layout: ['dd............'], bonuses: [] },
  ]);
  expect(read(TWO).report.levels).toEqual([
    { name: 'One', author: 'Ada', bricks: 5, breakable: 2 },
    { name: 'Two', author: '', bricks: 2, breakable: 2 },
  ]);
  expect(read(TWO, 'A.B.C.').content.set.name).toBe('A.B.C.');
});

test('any set is read as written, whatever its names look like', () => {
  const property = fc.property(setLevels, (levels) => {
    expect(files.likeness({ name: 'a.json', text: setText(...levels) })).toBe(1);
    expect(levelsIn(setText(...levels))).toEqual(levels);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ['no version', TWO.replace('Version: 1.00\n', '')],
  ['no last line end', TWO.trimEnd()],
  ['blank lines round its levels', `\n${TWO.replaceAll('Level:', '\nLevel:')}\n\n\n`],
  ['a second version, as when two sets are joined', withLine(TWO, 43, ['Version: 1.10', 'Level:'])],
  ['rows of 15', TWO.replace(/^.{14}$/gm, '$&Q')],
  ['spaces after every line', TWO.replaceAll('\n', '  \n')],
  ['spaces for empty cells', TWO.replaceAll('.', ' ')],
  ['spaces for empty cells, stripped by an editor', TWO.replaceAll('.', ' ').replace(/ +$/gm, '')],
])('a set with %s reads the same', (_, text) => {
  expect(read(text)).toEqual(read(TWO));
});

test('names in Latin-1, with CRLF, are read, and are plain text', () => {
  const text = setText({ name: '\x0ePel\xe9\x1b[2J', author: 'x'.repeat(99) }).replaceAll('\n', '\r\n');
  const file = decodeFile({ name: 'a\u202e\x07b', bytes: Buffer.from(text, 'latin1') });
  expect(files.read([file]).content.set).toMatchObject({
    name: 'a b',
    levels: [{ name: 'Pelé [2J', author: 'x'.repeat(60) }],
  });
});

test('levels with nothing to break are kept, with a warning; a set of only such is refused', () => {
  const { content, warnings } = read(setText({}, { layout: ['#E@'] }, { layout: [] }));
  expect(content.set.levels).toHaveLength(3);
  expect(warnings).toEqual([
    'sets/Mine: line 43: level 2 and 1 more have nothing to break, and are passed over',
  ]);
  expect(() => read(setText({ layout: ['#'] }))).toThrow('line 2: there is nothing to play');
});

describe('a set that is cut off', () => {
  const secondLevel = TWO.lastIndexOf('Level:');

  test('anywhere in a later level keeps its whole ones, and names the line where it stops', () => {
    for (let end = secondLevel + 1; end < TWO.trimEnd().length; end++) {
      const text = TWO.slice(0, end);
      const { content, warnings } = read(text);
      const line = text.trimEnd().split('\n').length;
      expect(content.set.levels).toEqual(levelsIn(TWO).slice(0, 1));
      expect(warnings).toEqual([
        `sets/Mine: line ${line}: the set is cut off here, in level 2; 1 whole level is kept`,
      ]);
    }
  });

  test('in its first level is refused as cut off', () => {
    for (let end = 'Version: 1.00'.length; end < secondLevel - 1; end++) {
      expect(() => read(TWO.slice(0, end))).toThrow(/line \d+: the set is cut off here/);
    }
  });
});

test.each([
  [6, ['dd..Q.........'], /line 6, column 5: expected a brick \(one of .*found "Q"/],
  [6, ['1.............'], /line 6, column 1: expected a brick/],
  [25, ['.............x'], /line 25, column 14: expected a bonus/],
  [7, ['.....'], 'line 7, column 6: expected a row of 14 characters, found 5'],
  [7, ['.'.repeat(16)], 'line 7, column 15: expected a row of 14 characters, found 16'],
  [7, [], 'line 23, column 1: expected 18 rows under "Bricks:", found 17'],
  [50, [], 'line 64, column 1: expected 18 rows under "Bricks:", found 17'],
  [30, [], 'line 42, column 1: expected 18 rows under "Bonus:", found 17'],
  [7, Array(2).fill('.'.repeat(14)), 'line 24, column 1: expected "Bonus:" after 18 rows of bricks'],
  [3, [], 'line 5, column 1: expected "Bricks:" after a line for the author and one for the name'],
  [43, ['Levle:'], 'line 43, column 1: expected "Level:", found "Levle:"'],
])('line %i as %j is refused by line and column', (line, replacement, message) => {
  expect(() => read(withLine(TWO, line, replacement))).toThrow(message);
});

test('a note after the last level is skipped, with a warning', () => {
  expect(read(`${TWO}\nThanks for playing\n`).warnings).toEqual([
    'sets/Mine: line 85: text after the last level is skipped',
  ]);
});

test('a set past the limit is refused by it', () => {
  expect(() => read(`${levelLines().join('\n')}\n`.repeat(MAX_SET_LEVELS + 1))).toThrow(
    'at most 3000 levels',
  );
});

test('a set, however it is edited, is read or is refused with a line', () => {
  const property = fc.property(editsOf(TWO), (text) => {
    try {
      expect(read(text).summary).not.toBe('');
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
      if (text.startsWith('Version: 1.00\nLevel:\n')) expect(error.message).toMatch(/: line \d+/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('with other files', () => {
  const set = (name) => ({ name, text: setText({ name }) });
  const config = { name: 'config.json', text: '{"max_lives": 2}' };
  const layout = { name: 'level1.txt', text: '123' };

  test('sets are played one after another', () => {
    const { content, summary } = files.read([set('A'), set('B')]);
    expect(content.set).toMatchObject({ name: 'A and B', levels: [{ name: 'A' }, { name: 'B' }] });
    expect(summary).toBe('2 LBreakout sets (2 levels)');
    expect(files.read([set('A'), set('B'), set('C')]).content.set.name).toBe('A and 2 more');
  });

  test('a config holds, whether it comes with the set, before it or after', () => {
    const { content } = files.read([set('A'), config]);
    expect(content).toMatchObject({ config: { max_lives: 2 }, set: { name: 'A' } });
    expect(files.read([set('A')], files.read([config]).content).content).toEqual(content);
    expect(files.read([config], files.read([set('A')]).content)).toMatchObject({ mode: 'campaign', content });
  });

  test('a set takes the place of earlier layouts, and a layout of an earlier set', () => {
    expect(files.read([set('A')], files.read([layout]).content)).toEqual(files.read([set('A')]));
    expect(files.read([layout], files.read([set('A')]).content)).toEqual(files.read([layout]));
    expect(files.read([layout]).mode).toBe('classic');
  });

  test('a layout that comes with a set is left out, with a warning', () => {
    const { content, warnings } = files.read([layout, set('A')]);
    expect(content).toEqual(files.read([set('A')]).content);
    expect(warnings).toEqual([expect.stringMatching(/^level1.txt: left out/)]);
  });
});
