import { expect, test } from 'vitest';
import { Refusal } from '../../../../engine/refusal.ts';
import { CLASSIC_PLAN } from './classic.ts';
import { planOf } from './plan.fixture.ts';
import { validateContent } from './validate.ts';

const small = planOf('S.E');
const large = planOf(`SE${'#'.repeat(398)}`, ...Array(399).fill('#'.repeat(400)));
const changed = (fields: object) => ({ plans: [{ ...small, ...fields }] });

test('sound floors pass unchanged', () => {
  expect(validateContent({ plans: [CLASSIC_PLAN, small] })).toEqual({ plans: [CLASSIC_PLAN, small] });
});

test.each([
  ['a list', [], /content: expected an object/],
  ['no floors', { plans: [] }, /plans: expected a list of 1 to 50/],
  ['too many floors', { plans: Array(51).fill(small) }, /plans: expected a list of 1 to 50/],
  ['too many tiles', { plans: [large, large] }, /floor 2: too large: .* at most 263169 tiles/],
  [
    'a vast floor with a piece',
    changed({ rows: large.rows.with(1, '*'.padEnd(400, '#')) }),
    /at most 66564 tiles/,
  ],
  ['an unknown field', changed({ par: 1 }), /floor 1: expected only name, look, isDark, rows/],
  ['an unknown look', changed({ look: 'attic' }), /floor 1, look: expected one of halls/],
  ['darkness as a number', changed({ isDark: 1 }), /isDark: expected one of false, true/],
  ['a long name', changed({ name: 'x'.repeat(25) }), /name: expected text of at most 24/],
  ['an escape code in a name', changed({ name: '\x1b[2J' }), /name: expected no control characters/],
  ['a long row', changed({ rows: ['.'.repeat(514)] }), /row 1: expected text of at most 513/],
  ['too many rows', changed({ rows: Array(514).fill('.') }), /rows: expected a list of 1 to 513/],
  ['ragged rows', changed({ rows: ['S.E', '..'] }), /row 2: expected a length of 3, found 2/],
  ['an unknown letter', changed({ rows: ['S E'] }), /row 1: expected only .*, found " "/],
  ['an empty row', changed({ rows: [''] }), /floor 1: there is no start/],
  [
    'a flaw',
    { plans: [small, planOf('S#.', '#.E')] },
    /floor 2, row 2, column 3: the exit cannot be reached/,
  ],
])('%s is refused, by name', (_, content, message) => {
  expect(() => validateContent(content)).toThrow(Refusal);
  expect(() => validateContent(content)).toThrow(message);
});
