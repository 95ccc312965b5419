// The built program with its real games and its flags.
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/index.ts';
import { decodeReplay, encodeReplay } from '../../src/replay/file.ts';
import { MAX_TICKS } from '../../src/replay/limits.ts';
import { readGoldens } from '../golden/shelf.ts';
import { serve, sprintOf } from './built.ts';

test('the finished golden runs, which are of every game, are verified and stand on their boards', async () => {
  const { send, ask } = await serve();
  const goldens = readGoldens().map(({ file }) => ({ file, ...decodeReplay(file) }));
  const wins = goldens.filter(({ outcome }) => outcome === 'won');
  expect(new Set(wins.map(({ game }) => game)).size).toBe(CATALOGUE.length);
  for (const { file, game, mode, version, seed, score, result } of wins) {
    expect(await send('Ada', file), mode).toMatchObject({ status: 201, body: { score, result, rank: 1 } });
    const { body } = await ask(`boards/${game}/${mode}?version=${version}&seed=${seed}`);
    expect(body.entries, mode).toMatchObject([{ name: 'Ada', result, bot: true }]);
  }
});

test('the flags set the quota, the allowances and whom to believe', async () => {
  const { send, output } = await serve({ args: ['--trust-proxy', '--crowd', '1', '--quota', '0'] });
  const from = (address: string) => ({ 'x-forwarded-for': address });
  const sixHours = encodeReplay({ ...sprintOf(1), ticks: MAX_TICKS });
  const honest = encodeReplay(sprintOf(1));
  expect((await send('Eve', sixHours, from('192.0.2.1'))).status).toBe(422);
  expect((await send('Eve', honest, from('192.0.2.1'))).status).toBe(429);
  expect((await send('Ada', honest, from('192.0.2.2'))).body.error).toContain('no room');
  await expect.poll(output).toMatch(/Z 192\.0\.2\.1 POST \/api\/v1\/runs 429 \d+ms\n/);
});

test('--quiet logs no requests', async () => {
  const { ask, stop, output } = await serve({ args: ['--quiet'] });
  expect((await ask('/healthz')).body).toEqual({ ok: true });
  await stop();
  expect(output()).not.toContain('healthz');
});
