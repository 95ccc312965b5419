import { expect, test } from 'vitest';
import { expectText } from './expect.ts';
import type { Game, Mode } from './game.ts';
import { resolveSetup } from './setup.ts';

const PLAIN: Mode = {
  id: 'plain',
  version: 2,
  players: 1,
  options: [],
  ranking: { order: 'highest', unit: 'points' },
};
const PRACTICE: Mode = {
  ...PLAIN,
  id: 'practice',
  options: [{ id: 'level', min: 1, max: 5, default: 1, effect: 'unranked' }],
};

function neverPlayed(): never {
  throw new Error('A setup is resolved without playing');
}

const GAME: Game = {
  id: 'toy',
  clock: 'ticks',
  modes: [PLAIN, PRACTICE],
  inputs: {},
  validate: (content) => expectText('content', content, 3).toUpperCase(),
  start: neverPlayed,
  step: neverPlayed,
  status: neverPlayed,
  observe: neverPlayed,
};

test('gaps are filled with the first mode, its newest rules and its default options', () => {
  expect(resolveSetup(GAME, { seed: 9 })).toStrictEqual({ mode: 'plain', version: 2, seed: 9, options: {} });
  expect(resolveSetup(GAME, { seed: 9, mode: 'practice' }).options).toEqual({ level: 1 });
});

test('earlier rules are kept, and content is what the game makes of it', () => {
  expect(resolveSetup(GAME, { seed: 0, version: 1, content: 'abc' })).toMatchObject({
    version: 1,
    content: 'ABC',
  });
});

test.each([
  [{ mode: 'hard' }, /mode: expected one of plain, practice/],
  [{ version: 3 }, /needs a newer Pentacade/],
  [{ seed: -1 }, /seed: expected a whole number from 0/],
  [{ options: { level: 2 } }, /^the plain mode has no options$/],
  [{ mode: 'practice', options: { level: 6 } }, /option level: expected a whole number from 1 to 5/],
  [{ content: 'long' }, /content: expected text/],
])('%j is refused', (request, message) => {
  expect(() => resolveSetup(GAME, { seed: 1, ...request })).toThrow(message);
});
