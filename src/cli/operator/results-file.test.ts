import { expect, test } from 'vitest';
import { BEGINNING_BYTES } from '../../formats/limits.ts';
import { RESULTS_FILE, resultsFile } from './results-file.ts';

const TIMED = { order: 'lowest', unit: 'milliseconds' } as const;
const ENTRY = {
  rank: 1,
  name: 'Zoë',
  score: 0,
  result: 0,
  bot: false,
  id: 'ab',
  date: '2030-01-31T15:30:07.250Z',
};

const fileOf = (changes = {}) => resultsFile([{ ...ENTRY, ...changes }], TIMED);
const textOf = (changes = {}) => Buffer.from(fileOf(changes)).toString();

test('results are as players see them, and negative ones stay numbers', () => {
  expect(textOf({ result: -12_340, score: -5 })).toBe(
    '\ufeffRank,Name,Result,Score,Bot,Received (UTC),Run\r\n1,"Zoë",-12.34,-5,no,2030-01-31 15:30:07,ab\r\n',
  );
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-A1', `"'-A1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['＝1', `"'＝1"`],
  ['a;=1;"=2', `"a;'=1;'""=2"`],
  ['Lee, "Jo"', '"Lee, ""Jo"""'],
  ['Mary-Jo', '"Mary-Jo"'],
])('the name %s is written as %s', (name, cell) => {
  expect(textOf({ name })).toContain(`\r\n1,${cell},0.00,`);
});

test('only earlier results may be replaced', () => {
  expect(RESULTS_FILE.begins(fileOf().subarray(0, BEGINNING_BYTES))).toBe(true);
  expect(RESULTS_FILE.begins(Buffer.from(textOf().replace('Run', 'Run,Mark')))).toBe(false);
});
