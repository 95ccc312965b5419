import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { decodeReplay, encodeReplay } from '../../src/replay/file.ts';
import { KEYS, TerminalSession } from '../support/terminal.ts';
import { launch } from '../terminal/launch.ts';
import { newDesk } from './desk.ts';

test('run i uses seed + i, and the same seed gives the same run', () => {
  const desk = newDesk();
  const runs = desk.json('sim', 'bricks', '--seed', '7', '--runs', '2', '--max-ticks', '1000');
  expect(runs).toMatchObject(
    [7, 8].map((seed) => ({ game: 'bricks', seed, ticks: 1000, outcome: 'unfinished' })),
  );
  expect(Object.keys(runs[0])).toEqual([
    'game',
    'mode',
    'seed',
    'ticks',
    'score',
    'result',
    'outcome',
    'hash',
  ]);
  expect(desk.json('sim', 'bricks', '--seed', '8', '--max-ticks', '1000')).toEqual([runs[1]]);
});

test('each bot plays its own way', () => {
  const desk = newDesk();
  const runs = ['expert', 'human', 'random'].flatMap((bot) => desk.json('sim', 'bricks', '--bot', bot));
  expect(new Set(runs.map((run) => run.hash)).size).toBe(3);
  expect(runs[2].outcome).toBe('lost');
});

test('a recorded run on own files verifies without them', () => {
  const desk = newDesk();
  desk.write('level.txt', '..1..');
  desk.write('config.json', '{"ufo_lives": 2}');
  const [run] = desk.json(
    'sim',
    'bricks',
    '--level',
    'level.txt',
    '--config',
    'config.json',
    '--record',
    'a.replay',
  );
  expect(run).toMatchObject({ outcome: 'won', score: 3 });
  expect(newDesk().json('verify', desk.path('a.replay'))).toEqual([
    { file: desk.path('a.replay'), ok: true, ...run },
  ]);
});

test('several runs are recorded one to a seed, and only a replay is ever replaced', () => {
  const desk = newDesk();
  const record = (...flags) => desk.run('sim', 'bricks', '--max-ticks', '60', '--record', ...flags);
  record('a.replay', '--runs', '2');
  expect(record('a-1.replay', '--seed', '9').status).toBe(0);
  expect(desk.json('verify', 'a-1.replay', 'a-2.replay')).toMatchObject([{ seed: 9 }, { seed: 2 }]);
  desk.write('level.txt', '123');
  expect(record('level.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not a replay'),
  });
  expect(desk.read('level.txt')).toBe('123');
});

test('verify refuses a replay that is cut off, claims too much, or is none', () => {
  const desk = newDesk();
  desk.run('sim', 'bricks', '--max-ticks', '600', '--record', 'a.replay');
  const bytes = readFileSync(desk.path('a.replay'));
  desk.write('cut.replay', bytes.subarray(0, -9));
  desk.write('boast.replay', encodeReplay({ ...decodeReplay(bytes), score: 9999 }));
  desk.write('text.replay', 'hello');
  const names = ['cut.replay', 'boast.replay', 'text.replay', 'a.replay'];
  expect(desk.json('verify', ...names)).toMatchObject([
    { ok: false, error: expect.stringMatching(/^cut.replay: .*damaged/) },
    { ok: false, error: expect.stringContaining('claims score 9999') },
    { ok: false, error: expect.stringContaining('not a Pentacade replay') },
    { ok: true },
  ]);
  expect(desk.run('verify', ...names).status).toBe(1);
});

test('long work shows its progress on a terminal', async () => {
  const terminal = new TerminalSession({ args: ['sim', 'bricks', '--runs', '100000'] });
  onTestFinished(() => terminal.close());
  await terminal.waitUntil(() => /Run \d+ of 100000[^\n]*\n/.test(terminal.output));
  expect(terminal.text()).not.toMatch(/Run \d+ of 100000.*bricks classic/);
});

test('any number of jobs prints the same lines in the same order, and then a summary', () => {
  const sim = (...flags) => newDesk().run('sim', 'lolo', '--bot', 'random', '--runs', '200', ...flags);
  const alone = sim('--jobs', '1');
  const lines = alone.stdout.match(/.+/g);
  expect(sim('--jobs', '3')).toEqual(alone);
  expect(lines).toHaveLength(201);
  expect(lines.at(-1)).toMatch(/^The random bot won \d+ of 200 runs\. Score: mean/);

  const { stdout, stderr } = sim('--json');
  expect(stdout.match(/.+/g).map((line) => JSON.parse(line).seed)).toEqual(
    Array.from({ length: 200 }, (_, index) => index + 1),
  );
  expect(stderr).toBe(`${lines.at(-1)}\n`);
});

test('Ctrl+C stops even a bot that hangs, and sums up the runs so far', async (context) => {
  const desk = newDesk();
  desk.write(
    'bot.mjs',
    'export default (_, { seed, tick }) => { while (seed > 2 && tick === 120); return {}; };',
  );
  const args = ['sim', 'bricks', '--bot', 'bot.mjs', '--runs', '9', '--max-ticks', '200'];
  const terminal = launch(context, { args, cwd: desk.folder });
  await terminal.waitFor('Run 3 of 9: 0:02');
  terminal.send(KEYS.ctrlC);
  expect(await terminal.waitForExit()).toMatchObject({ signal: constants.signals.SIGINT });
  expect(terminal.text()).toMatch(/^bot\.mjs won 0 of 2 runs/m);
  expect(terminal.text()).not.toContain('Run 3');
});

test("play shows a bot's run as a replay", async (context) => {
  const terminal = launch(context, { args: ['play', 'bricks', '--bot', 'expert', '--max-ticks', '1800'] });
  await terminal.waitFor('0:01/0:30');
  terminal.send(KEYS.ctrlC);
  expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
});
