import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRandom, pick, randomInteger } from '../../../engine/random.ts';
import { decodeFile } from '../../../formats/decode.ts';
import { FileFault } from '../../../formats/fault.ts';
import { gridLikeness } from '../../../formats/grid.ts';
import { CLASSIC_PLAN } from '../rules/plans/classic.ts';
import { PLAN_LETTERS, validateContent } from '../rules/plans/validate.ts';
import { files } from './index.ts';
import { STARTER } from './starter.ts';

const CONTEST = 'o---o---o\n|     G |\no   o---o\n| S     |\no---o---o\n';
const fileOf = (text: string) => ({ name: 'maze.txt', text });

test('the starter has two floors and no warning, and its key names every letter', () => {
  expect(files.read(files.starters())).toMatchObject({
    warnings: [],
    summary: expect.stringMatching(/^2 floors/),
  });
  const key = STARTER.text.slice(0, STARTER.text.indexOf('\nname:'));
  for (const letter of PLAN_LETTERS.replace(/\d/g, '')) expect(key).toContain(` ${letter}  `);
});

test("the manual's examples read as it says", () => {
  const manual = readFileSync(new URL('../../../../docs/maze-files.md', import.meta.url), 'utf8');
  const examples = [...manual.matchAll(/```text\n([^`]*)```/g)].map(([, text = '']) =>
    files.read([fileOf(text)]),
  );
  expect(examples).toHaveLength(2);
  for (const { warnings, report } of examples) {
    expect(warnings).toEqual([]);
    expect(manual).toContain(JSON.stringify(report).slice(1, -1));
  }
});

test.each([STARTER.text, CONTEST])(
  'CRLF, a byte order mark and blank lines at either end change nothing',
  (text) => {
    const bytes = new TextEncoder().encode(`\ufeff\n\n${text}\n\n`.replaceAll('\n', '\r\n'));
    expect(files.read([decodeFile({ name: 'maze.txt', bytes })])).toEqual(files.read([fileOf(text)]));
  },
);

test.each([
  ['the starter', STARTER.text],
  ['Classic', CLASSIC_PLAN.rows.join('\n')],
  ['a contest maze', CONTEST],
  ['a field of dots', `S${'.'.repeat(12)}\n${`${'.'.repeat(13)}\n`.repeat(11)}${'.'.repeat(12)}E`],
  ['a maze with no start or exit', '#######\n#.....#\n#.....#\n#######'],
  ['a ragged maze', '#####\n#S..E#\n#####'],
  ['a maze with other walls', 'XXXXX\nXS.EX\nXXXXX'],
])('%s is more like a maze than a brick layout', (_, text) => {
  const dotsAndDigits = {
    empty: '.',
    symbols: '0123456789',
    expected: '',
    usualSize: 13,
    maxRows: 18,
    maxColumns: 14,
  };
  expect(files.likeness(fileOf(text))).toBeGreaterThan(gridLikeness(fileOf(text), dotsAndDigits));
});

test.each([
  ['a brick layout', '..111..\n.22222.\n3333333'],
  ['one with a stray letter', '..111..\n.22S22.\n33#3333'],
  ['one with a title', '# STAGE ONE\n..111..\n.22222.\n3333333'],
  ['one drawn with "#"', '..###..\n.#####.\n#######'],
  ['JSON', '{\n"name": "SE",\n"size": [6, 6]\n}'],
  ['prose', '# Shopping\nSome Eggs\nand a cabbage'],
  ['nothing', ''],
])('%s is not like a maze', (_, text) => {
  expect(files.likeness(fileOf(text))).toBe(0);
});

test('a damaged file is either read into a valid school or refused by name', () => {
  const random = createRandom(1);
  const scraps = [...'#.,=SEG*19P o+-|:;/\t\n\n\u0007é😀', '', '', '\n\n', '\nname:', 'o---o'];
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < 600; round++) {
    let text = pick(random, [STARTER.text.slice(STARTER.text.indexOf('name:')), CONTEST, 'S.*\n#1#\n..E']);
    for (let slips = randomInteger(random, 1, 3); slips > 0; slips--) {
      const at = randomInteger(random, 0, text.length);
      text = text.slice(0, at) + pick(random, scraps) + text.slice(at + pick(random, [0, 1, 1, 1, 1, 12]));
    }
    const outcome = attempt(text);
    if (outcome instanceof FileFault)
      expect(outcome.message).toMatch(/^maze\.txt: (?!.*(NaN|undefined|column [0-]))/);
    else expect(validateContent(outcome)).toEqual(outcome);
    outcomes[outcome instanceof FileFault ? 'refused' : 'read'] += 1;
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(30);
});

function attempt(text: string) {
  try {
    return files.read([fileOf(text)]).content;
  } catch (error) {
    if (error instanceof FileFault) return error;
    throw error;
  }
}
