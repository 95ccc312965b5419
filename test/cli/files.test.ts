import { expect, onTestFinished, test } from 'vitest';
import { setText } from '../../src/games/bricks/files/sets.fixture.ts';
import { TerminalSession } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

test('init writes a game that check accepts, and never overwrites', () => {
  const desk = newDesk();
  desk.write('mine/layouts/level1.txt', '123');
  const { status, stdout, stderr } = desk.run('init', 'bricks', 'mine');
  expect(status).toBe(0);
  expect(stdout).toContain('config.json');
  expect(stderr).toMatch(/Kept .*level1.txt/);
  expect(desk.read('mine/layouts/level1.txt')).toBe('123');
  const [report] = desk.json('check', 'mine');
  expect(report).toMatchObject({ ok: true, game: 'bricks', warnings: [], config: { max_lives: 5 } });
  expect(report.levels).toHaveLength(3);
});

test('check prints a line a file, in order, and goes on past a bad one', () => {
  const desk = newDesk();
  desk.write('sheet.csv', Buffer.from('\ufeff1;;4\r\n;2;\r\n\r\n', 'utf16le'));
  desk.write('bad.txt', '111\n1x1');
  desk.write('letter.txt', 'Dear reader,\nhello.');
  desk.write('tuning', '{"max_lifes": 9}');
  const names = ['sheet.csv', 'bad.txt', 'missing.txt', 'letter.txt', 'tuning'];
  expect(desk.json('check', ...names)).toMatchObject([
    {
      file: 'sheet.csv',
      ok: true,
      game: 'bricks',
      levels: [{ bricks: 3, breakable: 2, rows: ['1.4', '.2.'] }],
    },
    { file: 'bad.txt', ok: false, error: expect.stringMatching(/^bad.txt: line 2, column 2: expected/) },
    { file: 'missing.txt', ok: false, error: 'missing.txt: no such file or folder' },
    { file: 'letter.txt', ok: false, error: expect.stringContaining('not a level or config') },
    { file: 'tuning', ok: true, warnings: [expect.stringContaining('max_lives')] },
  ]);
  expect(desk.run('check', ...names).status).toBe(1);
  expect(desk.run('check', 'sheet.csv')).toEqual({
    status: 0,
    stdout: 'sheet.csv: Brick Breaker: layout (3 bricks)\n',
    stderr: '',
  });
});

test('control characters in a file or its name never reach the terminal', () => {
  const desk = newDesk();
  desk.write('a\x1b[2J.json', '{"max_lives": "\u009b2J\u202e"}');
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr } = desk.run('check', 'a\x1b[2J.json', ...flags);
    expect(stdout + stderr).toContain('max_lives');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
  }
});

test("a folder's config and the levels beside it are read together", () => {
  const desk = newDesk();
  desk.write('set/config.json', '{"max_lives": 2}');
  desk.write('set/level10.txt', '3');
  desk.write('set/level2.txt', '1');
  expect(desk.json('check', 'set')).toMatchObject([
    { config: { max_lives: 2 }, levels: [{ rows: ['1'] }, { rows: ['3'] }] },
  ]);
});

test('play refuses a bad level before it takes the screen', () => {
  const desk = newDesk();
  desk.write('bad.txt', '111\n11\n111');
  expect(desk.run('play', 'bricks', '--level', 'bad.txt')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'pentacade: bad.txt: line 2, column 3: expected 3 cells, as in the other rows, found 2\n',
  });
});

test.each([[[]], [['--seed', '3']]])('play %j uses the files in its folder, and says so', async (flags) => {
  const desk = newDesk();
  desk.write('brick_layout.txt', '123456');
  const terminal = new TerminalSession({ args: ['play', 'bricks', ...flags], cwd: desk.folder });
  onTestFinished(() => terminal.close());
  await terminal.waitFor('Using brick_layout.txt from this folder');
  await terminal.waitFor('Level 1/2');
});

test("two games' files can share a folder, and neither game reads the other's", () => {
  const desk = newDesk();
  desk.run('init', 'bricks');
  desk.run('init', 'lolo');
  expect(desk.json('check', '.', 'lolo.json')).toMatchObject([
    { game: 'bricks', warnings: ['lolo.json: not checked: it is for another game'] },
    { game: 'lolo', warnings: [], levels: [{ mode: 'objective', size: [5, 5] }] },
  ]);
  expect(desk.json('sim', 'lolo', '--level', '.')).toMatchObject([{ mode: 'objective', outcome: 'won' }]);
  expect(desk.run('sim', 'bricks', '--config', 'lolo.json')).toMatchObject({
    status: 1,
    stderr: 'pentacade: lolo.json: this is a file for Lolo, not Brick Breaker\n',
  });
});

test('a file that is no level says what can be opened', () => {
  const desk = newDesk();
  desk.write('letter.txt', 'Dear reader,\nhello.');
  expect(desk.json('check', 'letter.txt')[0].error).toBe(
    'letter.txt: this is not a level or config. Pentacade can open a brick layout, an LBreakout set, ' +
      'a Brick Breaker config, a Lolo game or a maze.',
  );
});

test('a folder of LBreakout sets plays as one, past whatever else lies in it', () => {
  const desk = newDesk();
  desk.write('sets/A.B.C.', setText({ name: 'First' }));
  desk.write('sets/Zoo', setText({ name: 'Second' }));
  desk.write('sets/AUTHORS', 'Ada, and friends of hers');
  desk.write('sets/core', Buffer.from([0, 1, 2, 3, 4, 5, 6, 7]));
  expect(desk.json('check', 'sets')).toMatchObject([
    {
      ok: true,
      levels: [{ name: 'First', author: 'Ada', bricks: 2, breakable: 2 }, { name: 'Second' }],
      warnings: [expect.stringMatching(/AUTHORS: left out/), expect.stringMatching(/core: left out/)],
    },
  ]);
  expect(desk.json('sim', 'bricks', '--level', 'sets')).toMatchObject([{ mode: 'campaign', outcome: 'won' }]);
  desk.write('sets/level2.txt', 'oops, a slip');
  expect(desk.json('check', 'sets')[0].error).toMatch(/level2.txt: line 1, column 1/);
});

test('a set with nothing to break is described by check, and refused by play', () => {
  const desk = newDesk();
  desk.write('Arenas', setText({ layout: ['#@'] }));
  const why = 'Arenas: line 2: there is nothing to play: no level has a brick that can be broken';
  expect(desk.json('check', 'Arenas')).toMatchObject([
    { ok: true, levels: [{ bricks: 2, breakable: 0 }], warnings: [why] },
  ]);
  expect(desk.run('play', 'bricks', '--level', 'Arenas')).toMatchObject({
    status: 1,
    stderr: `pentacade: ${why}\n`,
  });
});
