import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileFault } from './fault.ts';
import { looksLikeJson, readJson } from './json.ts';

const read = (text) => readJson({ name: 'a.json', text });

test.each([
  ['comments', '// mine\n{"size": /* rows */ [5, -7]}'],
  ['trailing commas', '{"size": [5, -7,],}'],
  ["Markdown's fences", '```json\n{"size": [5, -7]}\n```\n'],
  ['curly quotes', '{“size”: [5, -7]}'],
  ['one curly quote of a pair', '{"size”: [5, -7]}'],
  ["a web page's spaces and minus", '{\u00a0"size":\u200b[5, −7]}'],
])('%s are accepted', (_, text) => {
  expect(read(text).value).toEqual({ size: [5, -7] });
});

test('curly quotes inside a sound file are kept', () => {
  expect(read('{"name": "The “Wall”"}').value).toEqual({ name: 'The “Wall”' });
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'a.json: line 3, column 3: expected a comma before this, found "b"'],
  ['{"a": 1', 'line 1, column 8: expected a closing }, found the end of the file'],
  ['{"a" 1}', 'line 1, column 6: expected a colon'],
  ['{"a": .5}', 'line 1, column 7: expected a number such as 0.5'],
  ["{'a': 1}", 'double quotes'],
  ['{} {}', 'line 1, column 4: expected the end of the file'],
  ['{“a”: 1,\n“b”: }', 'line 2, column 6: expected a value'],
  ['{"a": \x1b}', 'found "<U+001B>"'],
  ['', 'expected JSON, which begins with {, found the end of the file'],
  ['Puzzle 4\n{}', 'line 1, column 1: expected JSON, which begins with {, found "Puzzle"'],
])('%j is refused by its place', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('JSON may be nested 32 deep and no more', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(JSON.stringify(read(nested(32)).value)).toBe(nested(32));
  expect(() => read(nested(33))).toThrow('column 33: JSON may be nested at most 32 deep');
  expect(() => read(nested(100_000))).toThrow('at most 32 deep');
});

test('the last of a repeated key holds, with a warning', () => {
  const { value, warnings, placeOf } = read('{\n"a": 1,\n"a": 2}');
  expect(value).toEqual({ a: 2 });
  expect(warnings).toEqual(['a.json: line 2, column 1: "a" is given again below, and the last holds']);
  expect(placeOf('a')).toEqual({ line: 3, column: 6 });
});

test('a value is found by its path', () => {
  const { placeOf } = read('{"grid": [\n  [1, 2]]}');
  expect(placeOf('grid', 0, 1)).toEqual({ line: 2, column: 7 });
  expect(placeOf('grid', 3)).toBeUndefined();
});

test('__proto__ is a key like any other', () => {
  const { value } = read('{"__proto__": {"lives": 9}}');
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect(value.lives).toBeUndefined();
});

test('JSON is told by its first mark after any comments', () => {
  const texts = ['/* a */ // b\n {', '[1', '..1..', ''];
  expect(texts.map((text) => looksLikeJson({ name: 'a', text }))).toEqual([true, true, false, false]);
});

test('strict JSON reads as JSON.parse reads it', () => {
  const property = fc.property(fc.json({ maxDepth: 4, stringUnit: 'binary' }), (text) => {
    expect(JSON.stringify(read(text).value)).toBe(JSON.stringify(JSON.parse(text)));
  });
  fc.assert(property, { seed: 1 });
});

test('an object that is cut off anywhere is refused', () => {
  const text = '{"size": [5, 7], /* rows */ "name": "a\\"b", "on": true}';
  for (let length = 0; length < text.length; length++) {
    expect(() => read(text.slice(0, length))).toThrow(FileFault);
  }
});
