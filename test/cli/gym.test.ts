import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOGUE } from '../../src/games/index.ts';
import { programPath } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

const POSITION = '{"mode": "unlimited", "grid": [[[1, 2], [1, 3], [1, 4], [2, 1]]], "colour": "red"}';
const JOIN = { step: { action: 1 } };

/** Sends objects as JSON and text as it stands, and returns an answer for each. */
function talk(game, ...requests) {
  const lines = requests.map((request) => (typeof request === 'string' ? request : JSON.stringify(request)));
  const { status, stdout, stderr } = spawnSync(process.execPath, [programPath(), 'gym', game], {
    input: lines.join('\n'),
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const answers = stdout.match(/.+/g).map((line) => JSON.parse(line));
  expect(answers).toHaveLength(requests.length);
  return answers;
}

test.each(CATALOGUE)('$name describes itself, and every mode resets and steps', async (listing) => {
  const { modes, inputs } = await listing.rules();
  const runs = modes.flatMap(({ id, players }) => [
    { reset: { mode: id } },
    { step: players === 1 ? {} : Array(players).fill({}) },
  ]);
  const [description, ...answers] = talk(listing.id, { describe: {} }, ...runs);
  expect(description).toMatchObject({ game: listing.id, modes, inputs });
  for (const answer of answers) {
    expect(answer).toMatchObject({ observation: {}, reward: 0, terminated: false, outcome: 'unfinished' });
  }
});

test("a file's own mode holds, unless the reset names another", () => {
  const [opening, joined, other] = talk('lolo', { reset: { files: [POSITION] } }, JOIN, {
    reset: { mode: 'sprint', files: ['{"mode": "regular"}'] },
  });
  expect(opening).toMatchObject({
    mode: 'unlimited',
    score: 1,
    warnings: [expect.stringContaining('colour')],
  });
  expect(joined).toMatchObject({ score: 9, reward: 8 });
  expect(other.mode).toBe('sprint');
});

test("a config and a layout are told apart by their content, with Windows' line ends too", () => {
  const [{ observation }] = talk('bricks', { reset: { files: ['\ufeff11\r\n22\r\n', '{"max_lives": 2}'] } });
  expect(observation).toMatchObject({ lives: 2, wall: { breakable: 4 } });
});

test('a bad line gets an error and changes nothing', () => {
  const bad = [
    ['', /expected one JSON object/],
    ['{"step": ', /expected one JSON object/],
    ['[]', /expected an object with reset, step, describe or replay/],
    [{ ...JOIN, reset: {} }, /expected only reset, found "step"/],
    [{ ...JOIN, times: 2 }, /expected only step, repeat, found "times"/],
    [{ ...JOIN, repeat: 3601 }, /repeat.*3600/],
    [{ step: { column: 1 } }, /expected only action, row, col, found "column"/],
    [{ describe: { all: true } }, /describe.*"all"/],
    [{ reset: { version: 1 } }, /expected only mode, seed, options, files/],
    [{ reset: { mode: 'zen' } }, /mode: expected one of regular/],
    [{ reset: { mode: 'lucky7', files: [POSITION] } }, /cannot be played as lucky7/],
    [{ reset: { files: POSITION } }, /files: expected a list/],
    [{ reset: { files: [{ mode: 'regular' }] } }, /files\[0\]: expected the text/],
    [{ reset: { files: ['{"types": 0}'] } }, /files\[0\]: line 1, column 11: types/],
    [{ reset: { files: ['{"max_lives": 2}'] } }, /a file for Brick Breaker, not Lolo/],
    [{ reset: { files: [' '.repeat(5_000_000)] } }, /at most 4 MB/],
    [`{"step": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /at most 32 deep/],
    [' '.repeat(17_000_000), /at most 16 MB/],
  ];
  const reset = { reset: { files: [POSITION] } };
  const [early, , ...answers] = talk('lolo', JOIN, reset, ...bad.map(([line]) => line), JOIN);
  expect(early).toEqual({ error: 'there is no run yet: reset first' });
  expect(answers.pop()).toEqual(talk('lolo', reset, JOIN)[1]);
  expect(answers).toEqual(bad.map(([, message]) => ({ error: expect.stringMatching(message) })));
});

test('it reads no further while its answers go unread, and loses none', async () => {
  const requests = 5000;
  const child = spawn(process.execPath, [programPath(), 'gym', 'bricks']);
  onTestFinished(() => void child.kill());
  child.stdin.end(`${'{"reset": {}}'.padEnd(400)}\n`.repeat(requests));
  await once(child.stdout, 'readable');
  await sleep(1500);
  expect(child.stdin.writableFinished).toBe(false);

  const seeds = [];
  for await (const line of createInterface({ input: child.stdout })) seeds.push(JSON.parse(line).seed);
  expect(seeds).toEqual(Array.from({ length: requests }, (_, index) => index + 1));
});

test.skipIf(process.platform === 'win32')("the manual's example plays a game to its end", () => {
  const manual = readFileSync(new URL('../../docs/bots.md', import.meta.url), 'utf8');
  const desk = newDesk();
  desk.write('bot.mjs', /```js\n(.*?)```/s.exec(manual)[1]);
  desk.write('pentacade', `#!/bin/sh\nexec "${process.execPath}" "${programPath()}" "$@"\n`);
  chmodSync(desk.path('pentacade'), 0o755);
  const env = { ...process.env, PATH: `${desk.folder}${delimiter}${process.env.PATH}` };
  const played = spawnSync(process.execPath, [desk.path('bot.mjs')], {
    env,
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect(played).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^Scored [1-9]\d+\n$/),
  });
});
