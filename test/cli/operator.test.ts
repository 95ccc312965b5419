import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runSql } from '../support/postgres.ts';
import { KEYS, TerminalSession } from '../support/terminal.ts';
import { newDesk } from './desk.ts';
import { DATABASES, operatorDesk } from './operator-desk.ts';

const FORMULA = '=1+1,"Zoë"';
const NO_CONTEST = { status: 422, error: expect.stringContaining('open contest') };

describe.each(DATABASES)('on %s', (kind) => {
  test('a contest on a level file counts only runs of exactly its setup that arrive in time', async () => {
    const desk = await operatorDesk(kind);
    const server = await desk.serve();
    desk.write('cup.txt', '1111\n2222\n');
    desk.write('easier.txt', '1111\n2221\n');
    const setup = ['bricks', '--level', 'cup.txt', '--seed', '7'];
    const made = desk.operate('contest', 'create', ...setup, '--title', 'Café Cup', '--closes', '2h');
    expect(made.stdout).toContain('\nhttp://localhost:5550/#/contest=cafe-cup\n');
    expect((await server.get('contests')).contests).toMatchObject([{ title: 'Café Cup', open: true }]);

    function play(name: string, ...flags: string[]) {
      desk.run('sim', '--bot', 'random', ...flags, '--record', 'run.replay');
      return server.send('run.replay', name);
    }
    const second = await play('Ada', ...setup);
    const first = await play(FORMULA, ...setup, '--bot', 'expert');
    expect(first.result).toBeGreaterThan(second.result);
    expect(await play('Seed', 'bricks', '--level', 'cup.txt', '--seed', '8')).toEqual(NO_CONTEST);
    expect(await play('Level', 'bricks', '--level', 'easier.txt', '--seed', '7')).toEqual(NO_CONTEST);
    expect(await play('Usual', 'bricks', '--seed', '7')).toMatchObject({ status: 201 });

    expect(desk.ask('contest', 'close', 'cafe-cup')).toMatchObject([{ id: 'cafe-cup', open: false }]);
    expect(await play('Late', ...setup, '--bot', 'human')).toEqual(NO_CONTEST);

    expect(desk.operate('contest', 'results', 'cafe-cup', '--csv', 'cup.csv').stdout).toBe(
      'Wrote 2 results to cup.csv\n',
    );
    expect(
      desk
        .read('cup.csv')
        .replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, 'WHEN')
        .split('\r\n'),
    ).toEqual([
      '\ufeffRank,Name,Result,Score,Bot,Received (UTC),Run',
      `1,"'=1+1,""Zoë""",${first.result},${first.score},yes,WHEN,${first.id}`,
      `2,"Ada",${second.result},${second.score},yes,WHEN,${second.id}`,
      '',
    ]);
  });

  test('runs and names are removed and released while a server runs', async () => {
    const desk = await operatorDesk(kind);
    const server = await desk.serve();
    desk.run('sim', 'bricks', '--bot', 'random', '--runs', '4', '--jobs', '1', '--record', 'run.replay');
    const runs = [];
    for (const seed of [1, 2, 3]) runs.push(await server.send(`run-${seed}.replay`, '<b>Ada'));
    const [best, next] = runs.toSorted((a, b) => b.result - a.result);
    const standing = async () => (await server.get('boards/bricks/classic')).entries.map(({ id }) => id);
    expect(desk.operate('board', 'show', 'bricks').stdout).toMatch(new RegExp(`${best.id}  bot  <b>Ada\n$`));

    expect(desk.operate('board', 'remove-run', best.id).status).toBe(0);
    expect(await standing()).toEqual([next.id]);
    expect(desk.operate('board', 'remove-run', best.id)).toMatchObject({ status: 1, stdout: '' });

    expect(await server.send('run-4.replay', '<b>Ada', 'new key')).toMatchObject({ status: 409 });
    expect(desk.operate('board', 'release-name', '<B>ADA').status).toBe(0);
    expect(await standing()).toEqual([next.id]);
    expect(await server.send('run-4.replay', '<b>Ada', 'new key')).toMatchObject({ status: 201 });

    const unasked = desk.operate('board', 'remove-name', '<b>ada');
    expect(unasked).toMatchObject({ status: 2, stderr: expect.stringMatching(/and 3 runs.*--yes/) });
    expect(desk.ask('board', 'remove-name', '<b>ada', '--yes')).toEqual([
      { name: '<b>ada', ok: true, removed: 3 },
    ]);
    expect(await standing()).toEqual([]);
  });

  test('a command that reads or removes makes no database', async () => {
    const desk = await operatorDesk(kind);
    for (const line of [
      'contest list',
      'board show bricks',
      'board remove-name Ada --yes',
      'board backup copy.db',
    ]) {
      const refusal = { status: 1, stdout: '', stderr: expect.stringContaining('there is no leaderboard') };
      expect(desk.operate(...line.split(' '))).toEqual(refusal);
    }
    expect(readdirSync(desk.folder)).toEqual([]);
    if (desk.url)
      expect(await runSql(desk.url, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
  });
});

test('a backup made while a server runs holds what it acknowledged, and overwrites nothing', async () => {
  const desk = await operatorDesk();
  const server = await desk.serve();
  desk.run('sim', 'bricks', '--bot', 'random', '--record', 'run.replay');
  const { id } = await server.send('run.replay', 'Ada');
  expect(desk.run('board', 'backup', "ada's.db").status).toBe(0);
  expect(desk.run('board', 'backup', "ada's.db").stderr).toContain('left as it is');

  const elsewhere = newDesk();
  mkdirSync(elsewhere.home);
  copyFileSync(desk.path("ada's.db"), join(elsewhere.home, 'leaderboard.db'));
  expect(elsewhere.json('board', 'show', 'bricks', '--name', 'ADA')).toMatchObject([
    { rank: 1, name: 'Ada', id },
  ]);
});

test('in a terminal, a name is removed only after a yes', async () => {
  const desk = await operatorDesk();
  desk.run('sim', 'bricks', '--bot', 'random', '--record', 'run.replay');
  await (await desk.serve()).send('run.replay', 'Ada');
  for (const [answer, outcome] of [
    ['', 'nothing was removed'],
    ['y', 'Removed "Ada" and 1 run'],
  ]) {
    const terminal = new TerminalSession({ args: ['board', 'remove-name', 'Ada'], home: desk.home });
    onTestFinished(() => terminal.close());
    await terminal.waitFor('Remove "Ada" and 1 run for good? [y/N]');
    terminal.send(answer + KEYS.enter);
    await terminal.waitForExit();
    expect(terminal.text()).toContain(outcome);
  }
});

test('contests get ids of their own, and their results replace no other file', () => {
  const desk = newDesk();
  const create = ['contest', 'create', 'maze', '--title', 'Race'];
  expect(desk.run(...create, '--closes', '7d').stderr).toContain('Started a new leaderboard');
  expect(desk.json(...create, '--closes', '45m')).toMatchObject([{ id: 'race-2', seed: expect.any(Number) }]);
  expect(desk.run(...create, '--closes', '1h', '--id', 'race')).toMatchObject({ status: 1, stdout: '' });
  expect(desk.json('contest', 'list').map(({ id }) => id)).toEqual(['race-2', 'race']);

  desk.write('marks.csv', 'Name,Mark\n');
  expect(desk.run('contest', 'results', 'race', '--csv', 'marks.csv').status).toBe(1);
  expect(desk.read('marks.csv')).toBe('Name,Mark\n');
  expect(desk.run('contest', 'close', 'ra\x1b[2Jce').stderr).toContain('no contest "ra<U+001B>[2Jce"');
});

test.each([
  ['contest create bricks', /--closes/],
  ['contest create bricks --closes 03/04/2030', /is not a span/],
  ['contest create bricks --closes 2h --id Cup/1', /lower-case letters/],
  ['contest create bricks --closes 2h --title a\x1b[2J', /one line/],
  ['contest create last-stand --closes 2h --mode onslaught --option stage=2', /stage=2 makes runs unranked/],
  ['board show bricks --day 2030-02-30', /a date such as/],
])('%j is wrong usage', (line, message) => {
  const desk = newDesk();
  expect(desk.run(...line.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(desk.home)).toBe(false);
});
