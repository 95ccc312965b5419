import { expect, test } from 'vitest';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import { newDesk } from './desk.ts';

function entry(name, score, assisted = false) {
  return {
    id: String(score).padStart(16, '0'),
    name,
    date: '2025-03-04T12:00:00.000Z',
    board: { mode: 'classic', version: bricks.modes[0].version, options: {}, content: null, assisted },
    score,
    result: score,
    outcome: 'lost',
    progress: 'Level 1',
    picture: { width: 72, height: 24, scenery: 'plain', figures: [['ball', 1, 2]] },
  };
}

function deskWithExport(entries, changes = {}) {
  const desk = newDesk();
  const file = { format: 'pentacade-scores', version: 1, games: { bricks: entries }, ...changes };
  desk.write('in.json', JSON.stringify(file));
  return desk;
}

test('with no scores, people are told so and programs get nothing', () => {
  const desk = newDesk();
  expect(desk.run('scores').stdout).toContain('Brick Breaker: no scores yet');
  expect(desk.run('scores', '--json')).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('imported scores are ranked board by board, and a second import adds nothing', () => {
  const desk = deskWithExport([entry('Skip', 900, true), entry('Ada', 40), entry('Bo\x1b', 120)]);
  expect(desk.json('scores', '--import', 'in.json')).toMatchObject([{ imported: 3, known: 0 }]);
  expect(desk.json('scores', '--import', 'in.json')).toMatchObject([{ imported: 0, known: 3 }]);
  expect(desk.json('scores', 'bricks')).toMatchObject([
    { game: 'bricks', mode: 'classic', rank: 1, name: 'Bo', score: 120, assisted: false },
    { rank: 2, name: 'Ada' },
    { rank: 1, name: 'Skip', assisted: true },
  ]);
  expect(desk.run('scores').stdout).toMatch(/Classic.*\n 1\. +120 .* Bo\n 2\. +40 .* Ada\n\n.*unranked/);
});

test('an export holds whole entries, and replaces no other kind of file', () => {
  const desk = deskWithExport([entry('Ada', 40)]);
  desk.run('scores', '--import', 'in.json', '--export', 'out.json');
  expect(JSON.parse(desk.read('out.json')).games.bricks).toEqual([entry('Ada', 40)]);
  desk.write('config.json', '{}');
  expect(desk.run('scores', '--export', 'config.json').status).toBe(1);
  expect(desk.read('config.json')).toBe('{}');
});

test.each([
  [
    [entry('Ada', 40), { ...entry('Bo', 1), score: 'lots' }],
    {},
    /column \d+: games.bricks.1.score: expected number/,
  ],
  [[entry('Ada', 40)], { version: 2 }, /newer Pentacade/],
  [[entry('Ada', 40)], { format: 'other' }, /--export/],
  [[], { games: { bricks: [entry('Ada', 40)], pong: [entry('Bo', 1)] } }, /no game "pong"/],
])('a bad file adds nothing (%#)', (entries, changes, message) => {
  const desk = deskWithExport(entries, changes);
  expect(desk.run('scores', '--import', 'in.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(desk.json('scores')).toEqual([]);
});

test('an import that cannot be stored fails', () => {
  const desk = deskWithExport([entry('Ada', 40)]);
  desk.write('.home', 'a file where the folder should be');
  expect(desk.run('scores', '--import', 'in.json')).toMatchObject({ status: 1, stdout: '' });
});

const ORIGINAL_ENTRY = { score: 310, name: 'Zoë', grid: [[[1, 4]], [['max', 50]]] };

function deskWithOriginal(lists) {
  const desk = newDesk();
  desk.write('highscores.json', JSON.stringify(lists));
  return desk;
}

test("the original Lolo's scores come in once, unverified, whether or not the game is named", () => {
  const desk = deskWithOriginal({ regular: [ORIGINAL_ENTRY, ORIGINAL_ENTRY], lucky7: [ORIGINAL_ENTRY] });
  expect(desk.json('scores', 'lolo', '--import', 'highscores.json')).toMatchObject([{ imported: 3 }]);
  expect(desk.json('scores', '--import', 'highscores.json')).toMatchObject([{ imported: 0, known: 3 }]);
  expect(desk.json('scores', 'lolo')).toMatchObject(
    ['regular', 'regular', 'lucky7'].map((mode) => ({ mode, name: 'Zoë', score: 310, unverified: true })),
  );
});

test.each([
  ['lolo', { ...ORIGINAL_ENTRY, score: -1 }, /line 1, column \d+: lucky7, entry 1, score/],
  ['bricks', ORIGINAL_ENTRY, /a file for Lolo, not Brick Breaker/],
])("a bad entry or the wrong game adds none of the original's scores (%s)", (game, last, message) => {
  const desk = deskWithOriginal({ regular: [ORIGINAL_ENTRY], lucky7: [last] });
  expect(desk.run('scores', game, '--import', 'highscores.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(desk.json('scores')).toEqual([]);
});

test('scores that are given as a level are told apart, with how to import them', () => {
  const desk = deskWithOriginal({ regular: [ORIGINAL_ENTRY] });
  desk.run('scores', '--import', 'highscores.json', '--export', 'out.json');
  expect(desk.run('sim', 'lolo', '--level', 'highscores.json').stderr).toContain('scores lolo --import');
  expect(desk.json('check', 'highscores.json', 'out.json')).toMatchObject([
    { ok: false, error: expect.stringMatching(/Lolo high scores.*scores lolo --import/) },
    { ok: false, error: expect.stringMatching(/exported scores.*scores --import/) },
  ]);
});

test("Last Stand's export adds a dated line each time, and says so where it cannot", () => {
  const desk = newDesk();
  const games = { 'last-stand': [{ ...entry('Ada', 40), level: 5 }] };
  desk.write('in.json', JSON.stringify({ format: 'pentacade-scores', version: 1, games }));
  desk.run('scores', '--import', 'in.json');
  desk.write('log.txt', 'My scores');
  for (let time = 0; time < 2; time++) desk.run('scores', 'last-stand', '--export', 'log.txt');
  const line = expect.stringMatching(
    /^\d{4}-\d\d-\d\d \d\d:\d\d \| Classic.* All time: best 40, highest level 5\.$/,
  );
  expect(desk.read('log.txt').split('\n')).toEqual(['My scores', line, line, '']);

  const refused = desk.run('scores', 'last-stand', '--export', 'missing/log.txt');
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('missing/log.txt: no such file'),
  });
  expect(desk.json('scores', 'last-stand')).toMatchObject([{ name: 'Ada', score: 40 }]);
});
