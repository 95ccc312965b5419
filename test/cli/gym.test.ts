import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOGUE } from '../../src/games/index.ts';
import { createGym } from '../../src/index.ts';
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
  // A mode's functions are no part of its description.
  expect(description).toMatchObject(JSON.parse(JSON.stringify({ game: listing.id, modes, inputs })));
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

test('it gives the replay of the run so far', () => {
  const [early, , { score }, { replay }] = talk(
    'lolo',
    { replay: {} },
    { reset: { files: [POSITION] } },
    JOIN,
    { replay: {} },
  );
  expect(early).toEqual({ error: 'there is no run yet: reset first' });
  const desk = newDesk();
  desk.write('a.replay', Buffer.from(replay, 'base64'));
  expect(desk.json('verify', 'a.replay')).toMatchObject([{ ok: true, ticks: 1, score }]);
});

test('what it quotes cannot steer a terminal', () => {
  const keys = ['\x7f', '\x9b', '\u202e'];
  const input = keys.map((key) => JSON.stringify({ describe: { [key]: 1 } })).join('\n');
  const { stdout } = spawnSync(process.execPath, [programPath(), 'gym', 'lolo'], { input, encoding: 'utf8' });
  expect(stdout.match(/\\u\w{4}/g)).toEqual(['\\u007f', '\\u009b', '\\u202e']);
});

test.each(CATALOGUE)("the library's answers for $name are the same", async (listing) => {
  const files = (await listing.files()).starters().filter(({ name }) => !name.endsWith('.md'));
  const gym = createGym(listing.id);
  const input = Object.fromEntries(
    Object.keys(gym.describe().inputs)
      .slice(0, 2)
      .map((field) => [field, 1]),
  );
  const resets = [{ seed: 3 }, ...files.map(({ text }) => ({ files: [text] }))];
  const answers = resets.flatMap((reset) => [gym.reset(reset), gym.step(input, 400)]);
  const requests = resets.flatMap((reset) => [{ reset }, { step: input, repeat: 400 }]);
  expect([gym.describe(), ...answers]).toStrictEqual(talk(listing.id, { describe: {} }, ...requests));
});
