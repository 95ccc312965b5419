import fc from 'fast-check';
import { expect, test } from 'vitest';
import { files as bricksFiles } from '../../bricks/files/index.ts';
import { CONFIG_KEYS } from '../../bricks/rules/config.ts';
import { GAME_KEYS } from './draft.ts';
import { fileOf, puzzles } from './games.fixture.ts';
import { likeness } from './likeness.ts';

const isTakenForLolo = (file) => likeness(file) > bricksFiles.likeness(file);
const withKeys = (keys) => fileOf(Object.fromEntries(keys.map((key) => [key, 1])));

test.each([
  '{"mode": "regular", "title": "Mine", "width": 5}',
  '{"mode": "zen"}',
  '{"Objectivs": [[1, 5]]}',
  "{'min_group': 3}",
  '{mode: objective, limit: 9}',
  'Puzzle 4\n"types": 3, "limit": 9}',
  '{"regular": [{"score": 5',
  '{"zen": [{"score": 5, "name": "Ada", "grid": []}]}',
])('%j is taken for a Lolo file', (text) => {
  expect(isTakenForLolo({ name: 'a.json', text })).toBe(true);
});

test.each([
  '{}',
  '..1..\n.222.',
  '{"max_lives": 3, "mode": "hard"}',
  '{"name": "app", "version": "1.0.0", "types": "index.d.ts"}',
])('%j is not', (text) => {
  expect(likeness({ name: 'a.json', text })).toBe(0);
});

test.each(GAME_KEYS)('a file with only %s is a Lolo game', (key) => {
  expect(isTakenForLolo(withKeys([key]))).toBe(true);
});

test('no Brick Breaker config is taken, whole or cut off', () => {
  const property = fc.property(fc.shuffledSubarray([...CONFIG_KEYS]), fc.nat(600), (keys, length) => {
    const { name, text } = withKeys(keys);
    expect(likeness({ name, text })).toBe(0);
    expect(likeness({ name, text: text.slice(0, length) })).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});

test('no game is lost to Brick Breaker, whatever piece of it is missing', () => {
  const property = fc.property(puzzles, fc.nat(60), fc.nat(60), (puzzle, start, length) => {
    const { text } = fileOf(puzzle);
    const broken = text.slice(0, start) + text.slice(start + length);
    expect(isTakenForLolo({ name: 'game', text: broken })).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
