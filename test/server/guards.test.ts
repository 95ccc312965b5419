import { expect, test, vi } from 'vitest';
import { encodeReplay } from '../../src/replay/file.ts';
import { MAX_TICKS, MEGABYTE } from '../../src/replay/limits.ts';
import { CONNECTIONS_A_PLAYER } from '../../src/server/limits.ts';
import { DatabaseAway } from '../../src/server/store/away.ts';
import { keyOf } from './client.ts';
import { fileOf, openClub, raceOf } from './club.ts';

const PATIENCE = { timeout: 10_000 };
const SIX_HOURS = encodeReplay({ ...raceOf(2), ticks: MAX_TICKS });
const from = (address: string) => ({ 'x-forwarded-for': address });

test('a class behind one address reads the boards and sends its runs all at once', async () => {
  const { send, ask } = await openClub();
  const answers = await Promise.all(
    Array.from({ length: 40 }, async (_, seed) => [
      await ask('contests'),
      await send(`Pupil ${seed}`, fileOf(2, { seed })),
      await ask('boards/race/pairs'),
    ]),
  );
  expect(new Set(answers.flat().map(({ status }) => status))).toEqual(new Set([200, 201]));
});

test('an address that claims hours of play is told to wait, while it and others may still read', async () => {
  const { send, ask, verifier } = await openClub({ crowd: 1, proxies: 1 });
  expect((await send('Eve', SIX_HOURS, from('2001:db8::1'))).status).toBe(422);
  const { status, headers } = await send('Eve', fileOf(2), from('192.0.2.1, 2001:db8::2'));
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(60);
  expect(verifier.examine).toHaveBeenCalledOnce();
  expect((await ask('boards/race/pairs', { headers: from('2001:db8::1') })).status).toBe(200);
  expect((await send('Ada', fileOf(2), from('192.0.2.1'))).status).toBe(201);
});

test('with no proxy trusted, a forwarded address buys nothing', async () => {
  const { send, log } = await openClub({ crowd: 1 });
  await send('Eve', SIX_HOURS, from('192.0.2.1'));
  expect((await send('Eve', fileOf(2), from('192.0.2.2'))).status).toBe(429);
  expect(log.join()).not.toContain('192.0.2');
});

test('an address pays for the time that its bad run took, and nothing for a full queue', async () => {
  const { send, verifier } = await openClub({ crowd: 1 });
  verifier.examine.mockReturnValueOnce(undefined);
  expect((await send('Eve', SIX_HOURS)).status).toBe(503);
  verifier.examine.mockResolvedValueOnce({ kind: 'refused', reason: 'slow and wrong', elapsedMs: 4000 });
  expect((await send('Eve', fileOf(2))).status).toBe(422);
  expect((await send('Eve', fileOf(2))).status).toBe(429);
});

test('bytes and requests are limited too, but never the page or the health check', async () => {
  const { send, ask } = await openClub({ crowd: 1 });
  expect((await send('Eve', new Uint8Array(MEGABYTE))).status).toBe(422);
  expect((await send('Eve', fileOf(2))).body.error).toContain('too many bytes');
  let asked = 0;
  while (asked < 1000 && (await ask('nothing')).status === 404) asked += 1;
  expect(asked).toBeLessThan(1000);
  for (const path of ['/', '/healthz']) expect((await ask(path)).status).toBe(200);
});

test('an address holds only its share of connections, and has them back when they close', async () => {
  const { begin, ask } = await openClub({ crowd: 1 });
  const held = await Promise.all(Array.from({ length: CONNECTIONS_A_PLAYER }, () => begin('GET /healthz')));
  await expect.poll(() => held.every(({ answer }) => answer().includes('200 OK')), PATIENCE).toBe(true);
  await expect(ask('/healthz')).rejects.toThrow('fetch failed');
  held[0].socket.destroy();
  await vi.waitFor(() => ask('/healthz'), PATIENCE);
});

test('a body past the limit is refused without waiting for its end', async () => {
  const { beginSending } = await openClub();
  const declared = await beginSending('Eve', `Content-Length: ${MEGABYTE + 1}`);
  const streamed = await beginSending('Eve', 'Transfer-Encoding: chunked');
  streamed.socket.write(`${(2 * MEGABYTE).toString(16)}\r\n${'x'.repeat(MEGABYTE + 1)}`);
  for (const { answer } of [declared, streamed]) {
    await expect.poll(answer, PATIENCE).toMatch(/^HTTP\/1.1 413 .*up to 1 MB/s);
  }
});

test('a body of no declared length is taken, and charged for what it is', async () => {
  const { ask } = await openClub({ crowd: 1 });
  for (const turns of [2, 3]) {
    const body = new Blob([fileOf(turns)]).stream();
    const headers = { authorization: `Bearer ${keyOf('Ada')}` };
    expect((await ask('runs?name=Ada', { method: 'POST', headers, body, duplex: 'half' })).status).toBe(201);
  }
});

test('a slow sender is cut off', async () => {
  const { beginSending } = await openClub({ uploadMs: 20 });
  const { socket, answer } = await beginSending('Eve', 'Content-Length: 100');
  socket.write('PENTA');
  await expect.poll(() => socket.closed, PATIENCE).toBe(true);
  expect(answer()).toMatch(/^HTTP\/1.1 408 .*too long/s);
});

test('every answer carries the policy, and every request has one clean line with no key in it', async () => {
  const { send, ask, log } = await openClub();
  const answers = [
    await ask('/'),
    await ask('/a%0a%1b[2J b'),
    await ask(`me?key=${keyOf('Ada')}`),
    await send('Ada', fileOf(2)),
  ];
  for (const { headers } of answers) {
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
  expect(log.map((line) => /^\S+Z 127\.0\.0\.1 (.*) \d+ms$/.exec(line)?.[1])).toEqual([
    'GET / 200',
    'GET /a%0a%1b[2J%20b 404',
    'GET /api/v1/me 401',
    'POST /api/v1/runs 201',
  ]);
});

test.each([
  [new DatabaseAway('secret-host\nforged line'), 503],
  [new Error('secret-host\nforged line'), 500],
])('a fault is explained to the log alone, in its one line', async (fault, status) => {
  const { ask, store, log } = await openClub();
  vi.spyOn(store, 'page').mockRejectedValue(fault);
  const answer = await ask('boards/race/pairs');
  expect(answer).toMatchObject({ status, body: { error: expect.not.stringContaining('secret') } });
  expect(log).toEqual([expect.stringMatching(/secret-host\?forged line$/)]);
});
