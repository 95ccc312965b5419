import { expect, test } from 'vitest';
import { expectInteger, expectList, expectNumber, expectOneOf, expectRecord, expectText } from './expect.ts';
import { Refusal } from './refusal.ts';

const RANGE = { min: 1, max: 3 };

test('good values come back as they are, at either end of their range', () => {
  expect([expectInteger('n', 1, RANGE), expectNumber('n', 3, RANGE), expectText('t', 'ab', 2)]).toEqual([
    1,
    3,
    'ab',
  ]);
  expect(expectList('l', [0], RANGE)).toEqual([0]);
  expect(expectRecord('r', { a: 1 }, ['a', 'b'])).toEqual({ a: 1 });
  expect(expectOneOf('c', false, [true, false])).toBe(false);
});

test.each([
  ['n: expected a number from 1 to 3, found NaN', () => expectNumber('n', Number.NaN, RANGE)],
  [
    'n: expected a number from 1 to 3, found "2"; write it without quotes',
    () => expectNumber('n', '2', RANGE),
  ],
  ['n: expected a whole number from 1 to 3, found "two"', () => expectInteger('n', 'two', RANGE)],
  ['n: expected a whole number from 1 to 3, found 1.5', () => expectInteger('n', 1.5, RANGE)],
  ['n: expected a whole number from 1 to 3, found nothing', () => expectInteger('n', undefined, RANGE)],
  ['l: expected a list of 1 to 3, found []', () => expectList('l', [], RANGE)],
  ['r: expected an object, found null', () => expectRecord('r', null, ['a'])],
  ['r: expected only a, found "b"', () => expectRecord('r', { b: 1 }, ['a'])],
  ['c: expected one of x, y, found "z"', () => expectOneOf('c', 'z', ['x', 'y'])],
])('%s', (message, read) => {
  expect(read).toThrow(new Refusal(message));
});

test('a long value is quoted only in part', () => {
  expect(() => expectText('t', 'x'.repeat(999), 5)).toThrow(/found "x{39}\.\.\.$/);
});
