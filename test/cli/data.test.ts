import { readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeData } from '../../src/cabinet/data/file.ts';
import { dailySeed, dayAt } from '../../src/replay/daily.ts';
import { runId } from '../../src/replay/replay.ts';
import { expertRun } from '../support/recordings.ts';
import { newDesk } from './desk.ts';

const document = (data: unknown) => Buffer.from(JSON.stringify({ version: 1, data }));

test('data goes from one computer to another, once, and check says what takes each file', async () => {
  const [first, second] = [newDesk(), newDesk()];
  const { replay, file } = await expertRun('bricks', 60);
  const key = `.home/replays/bricks/${runId(replay)}.replay`;
  first.write(key, file);
  // Larger than any other kind of file may be.
  first.write('.home/logs/last-stand-scores.txt.json', document(['x'.repeat(5_000_000)]));
  const path = first.path('all');
  expect(first.run('data', '--export', 'all').stdout).toBe('Wrote 1 replay and 1 score-file line to all\n');
  expect(first.run('check', 'all', key).stdout).toMatch(
    /a data file with 1 replay .*"pentacade data --import".*\n.*a replay of Brick Breaker; "pentacade replay"/,
  );

  const imported = {
    scores: 0,
    replays: 1,
    saves: 0,
    settings: 0,
    lines: 1,
    levels: 0,
    reached: 0,
    drafts: 0,
  };
  expect(second.json('data', '--import', path)).toEqual([{ file: path, ok: true, imported }]);
  expect(readFileSync(second.path(key))).toEqual(Buffer.from(file));
  expect(second.run('data', '--import', path).stdout).toContain('was here already');
});

test('data refuses wrong usage, a huge file, another file in the way, and a home that cannot be written', () => {
  const desk = newDesk();
  const file = encodeData([{ key: 'settings.json', bytes: document({ player: 'Robin' }) }]);
  desk.write('good', file);
  desk.write('huge', file);
  truncateSync(desk.path('huge'), 300 * 1024 * 1024);
  desk.write('.home', 'a file');
  expect(desk.run('data').status).toBe(2);
  expect(desk.json('data', '--import', 'huge')).toMatchObject([
    { ok: false, error: expect.stringContaining('at most 256 MB') },
  ]);
  expect(desk.run('data', '--export', '.home').stderr).toContain('is not a data file');
  expect(desk.run('data', '--import', 'good')).toMatchObject({ status: 1, stdout: '' });
});

test("--daily is today's seed, and goes with no other setup", () => {
  const desk = newDesk();
  const seeds = [dailySeed('lolo', dayAt(Date.now()))];
  const [run] = desk.json('sim', 'lolo', '--daily', '--max-ticks', '1');
  // Midnight may have come meanwhile.
  seeds.push(dailySeed('lolo', dayAt(Date.now())));
  expect(seeds).toContain(run.seed);
  expect(desk.run('play', 'lolo', '--daily', '--mode', 'sprint').status).toBe(2);
});
