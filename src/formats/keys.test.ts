import { expect, test } from 'vitest';
import { readJson } from './json.ts';
import { unknownKeyWarnings, writtenKeys } from './keys.ts';

test.each([
  ['{"a": 1, "b": {"c": "d"}}', ['a', 'b', 'c']],
  ["{“a”: 1 'b' : [", ['a', 'b']],
  ['{a: 1,\n b: 2}', ['a', 'b']],
  ['{"a": 1} // later, maybe: more', ['a']],
  ['..1..', []],
])('the keys of %j are found', (text, keys) => {
  expect(writtenKeys({ name: 'a.json', text })).toEqual(keys);
});

test('ten unknown keys are told, with advice, and the rest are counted', () => {
  const strangers = ['limmit', ...'abcdefghijk'];
  const text = JSON.stringify(Object.fromEntries(strangers.map((key) => [key, 1])), undefined, 1);
  const warnings = unknownKeyWarnings('a.json', readJson({ name: 'a.json', text }), strangers, ['limit']);
  expect(warnings).toHaveLength(11);
  expect(warnings[0]).toBe('a.json: line 2: unknown key "limmit" is ignored; did you mean limit?');
  expect(warnings[1]).toBe('a.json: line 3: unknown key "a" is ignored');
  expect(warnings[10]).toBe('a.json: and 2 more unknown keys');
});
