import { expect, test } from 'vitest';
import { encodeReplay } from '../../src/replay/file.ts';
import { startRace, strides } from '../../src/replay/race.fixture.ts';
import { keyOf } from './client.ts';
import { fileOf, openClub, raceOf } from './club.ts';

const AS_ADA = { authorization: `Bearer ${keyOf('Ada')}` };

test('a run is stored with its result and rank, and comes back byte for byte', async () => {
  const { send, ask } = await openClub();
  await send('Ada', fileOf(2));
  const { status, body } = await send('Bo', fileOf(3));
  expect(status).toBe(201);
  expect(body).toEqual({ id: expect.stringMatching(/^[0-9a-f]{32}$/), score: 0, result: 3000, rank: 2 });
  expect((await ask(`runs/${body.id}`)).body).toEqual(fileOf(3));
  expect((await ask(`runs/${'0'.repeat(32)}`)).status).toBe(404);
});

test('a run is its setup and inputs: harmless to send twice, and nobody else can take it', async () => {
  const { send } = await openClub();
  const replay = raceOf(3);
  const first = await send('Ada', encodeReplay(replay));
  const disguised = encodeReplay({ ...replay, bot: true, options: {} });
  for (const file of [encodeReplay(replay), disguised]) {
    expect(await send('Ada', file)).toMatchObject({ status: 200, body: first.body });
    expect(await send('Bo', file)).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('already sent') },
    });
  }
});

test('a name belongs to the first key, whatever its case or form', async () => {
  const { send, ask } = await openClub();
  await send('Ada', fileOf(2));
  for (const name of ['ADA', 'Ａｄａ']) expect((await send(name, fileOf(3))).status).toBe(409);
  expect((await send('ADA', fileOf(3), AS_ADA)).status).toBe(201);
  expect((await ask('me', { headers: AS_ADA })).body).toEqual({ names: ['Ada'] });
  expect((await ask('me')).status).toBe(401);
});

test('a missing or short key is a 401', async () => {
  const { send } = await openClub();
  for (const authorization of ['', `Bearer ${'k'.repeat(31)}`, `Basic ${'k'.repeat(32)}`]) {
    const { status, headers } = await send('Ada', fileOf(2), { authorization });
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  }
  expect((await send('Ada', fileOf(2), { authorization: `bearer ${'k'.repeat(32)}` })).status).toBe(201);
});

test('a name is 1 to 24 clean characters', async () => {
  const { send, namesOn } = await openClub();
  for (const name of ['', ' Ada', 'A  B', 'x'.repeat(25), 'A\nB', 'A\0', '\x1b[2J', '\x9b2J', 'A\u202eB']) {
    expect((await send(name, fileOf(2))).status, JSON.stringify(name)).toBe(422);
  }
  await send('😀'.repeat(24), fileOf(2));
  await send('Zoe\u0308', fileOf(3));
  expect(await namesOn('boards/race/pairs')).toEqual(['😀'.repeat(24), 'Zo\u00eb']);
});

test('what cannot rank is refused by its header, before anything is unpacked', async () => {
  const { send, verifier } = await openClub();
  const claiming = (claims) => encodeReplay({ ...raceOf(2), ...claims });
  for (const [file, reason] of [
    [new Uint8Array(), 'not a Pentacade replay'],
    [claiming({ game: 'chess' }), 'game: expected one of race'],
    [claiming({ mode: 'solo' }), 'mode: expected one of pairs'],
    [claiming({ version: 3 }), 'needs a newer Pentacade'],
    [claiming({ ticks: 10_000_000 }), 'at most 6 hours'],
    [fileOf(2, { options: { lead: 3 } }), 'assisted'],
    [fileOf(2, { content: 50 }), 'only for an open contest'],
  ]) {
    expect(await send('Ada', file)).toMatchObject({
      status: 422,
      body: { error: expect.stringContaining(reason) },
    });
  }
  expect(verifier.examine).not.toHaveBeenCalled();
});

test('a header that lies, or a run that does not come out as it claims, is refused', async () => {
  const { send, namesOn } = await openClub();
  const begun = startRace();
  begun.step(strides(1));
  for (const [replay, reason] of [
    [{ ...raceOf(3), result: 1000 }, 'claims result 1000, but playing it gives 3000'],
    [{ ...raceOf(3), ticks: 4 }, 'the replay goes on'],
    [{ ...raceOf(2, { options: { lead: 3 } }), assisted: false }, 'claims assisted false'],
    [{ ...raceOf(2, { content: 50 }), custom: false }, 'only for an open contest'],
    [{ ...raceOf(2), options: 'x'.repeat(5000) }, 'setup may be at most 4,096 bytes'],
    [begun.toReplay(), 'not finished'],
    [{ ...begun.toReplay(), outcome: 'won' }, 'claims outcome won'],
    [{ ...raceOf(2, { mode: 'trail' }), outcome: 'lost' }, 'only a win'],
  ]) {
    const answer = await send('Ada', encodeReplay(replay));
    expect(answer).toMatchObject({ status: 422, body: { error: expect.stringContaining(reason) } });
  }
  expect(await namesOn('boards/race/pairs')).toEqual([]);
});

test('a removed run cannot be sent again', async () => {
  const { send, store } = await openClub();
  await store.removeRun((await send('Ada', fileOf(2))).body.id);
  expect((await send('Ada', fileOf(2))).status).toBe(422);
});

test('a full quota is a 503 that says when to try again', async () => {
  const { send } = await openClub({ quotaBytes: 0 });
  const { status, headers } = await send('Ada', fileOf(2));
  expect([status, headers.get('retry-after')]).toEqual([503, '3600']);
});

test.each([
  ['a full queue', undefined, '5'],
  ['running out of time', Promise.resolve({ kind: 'timed-out', elapsedMs: 5000 }), '60'],
])('%s is no refusal: the run is taken when it is sent again', async (_, finding, seconds) => {
  const { send, verifier } = await openClub();
  verifier.examine.mockReturnValueOnce(finding);
  const { status, headers } = await send('Ada', fileOf(2));
  expect([status, headers.get('retry-after')]).toEqual([503, seconds]);
  expect((await send('Ada', fileOf(2))).status).toBe(201);
});
