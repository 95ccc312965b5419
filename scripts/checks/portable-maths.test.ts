import { expect, test } from 'vitest';
import { unportableUses } from './portable-maths.ts';

test.each([
  ['Math.sin(1)', 'Math.sin'],
  ['Math.hypot(3, 4)', 'Math.hypot'],
  ['const roll = Math.random', 'Math.random'],
  ['const { cos } = Math', 'Math'],
  ["Math['exp'](1)", 'Math'],
  ['globalThis.Math.log(2)', 'globalThis'],
  ['2 ** 0.5', '**'],
  ['speed **= 2', '**='],
  ['new Date()', 'Date'],
  ['performance.now()', 'performance'],
  ['a.localeCompare(b)', 'localeCompare'],
])('%s is banned', (code, offence) => {
  expect(unportableUses('rule.ts', `\n${code}`)).toEqual([`rule.ts:2: ${offence}`]);
});

test('exact maths passes, and so do comments, text and fields that only name the rest', () => {
  const code = `/** Math.sin(x) ** 2 */ const a = { process: Math.sqrt(Math.abs(-2)) }; a.process + 'Date'`;
  expect(unportableUses('rule.ts', code)).toEqual([]);
});
