// What can go wrong around a running server, against the built program.
import { describe, expect, onTestFinished, test } from 'vitest';
import { encodeReplay } from '../../src/replay/file.ts';
import { MEGABYTE } from '../../src/replay/limits.ts';
import { newDesk } from '../cli/desk.ts';
import { createDatabase, POSTGRES_URL } from '../support/postgres.ts';
import { relayTo } from '../support/relay.ts';
import { SPRINT_BOARD, serve, sprintOf } from './built.ts';

const PATIENCE = { timeout: 30_000 };
const FILES = Array.from({ length: 40 }, (_, seed) => encodeReplay(sprintOf(seed)));

async function emptyPostgres() {
  const database = await createDatabase();
  onTestFinished(() => database.drop());
  return database.url;
}

const DATABASES = [
  { name: 'SQLite', empty: async () => ({ env: { PENTACADE_HOME: newDesk().home } }) },
  POSTGRES_URL && {
    name: 'PostgreSQL',
    empty: async () => ({ env: { PENTACADE_DB: await emptyPostgres() } }),
  },
].filter(Boolean);

describe.each(DATABASES)('on $name', ({ empty }) => {
  test('a server that is killed during submissions loses no run that it acknowledged', async () => {
    const database = await empty();
    const doomed = await serve(database);
    const acknowledged = new Map<string, Uint8Array>();
    await Promise.allSettled(
      FILES.map(async (file, index) => {
        const { status, body } = await doomed.send(`Player ${index}`, file);
        if (status === 201) acknowledged.set(body.id, file);
        if (acknowledged.size === 3) await doomed.stop('SIGKILL');
      }),
    );
    expect(acknowledged.size).toBeGreaterThanOrEqual(3);

    const { ask, send, namesOn } = await serve(database);
    for (const [id, file] of acknowledged) expect((await ask(`runs/${id}`)).body).toEqual(file);
    await Promise.all(FILES.map((file, index) => send(`Player ${index}`, file)));
    expect(await namesOn(SPRINT_BOARD)).toHaveLength(FILES.length);
  });

  test('two servers migrate at the same moment, and a run sent to both at once is stored once', async () => {
    const database = await empty();
    const servers = await Promise.all([serve(database), serve(database)]);
    const statusesOf = async (file, names) =>
      (await Promise.all(servers.map(({ send }, index) => send(names[index], file))))
        .map(({ status }) => status)
        .sort();
    for (const index of [0, 1, 2, 3]) {
      expect(await statusesOf(FILES[index], [`Same ${index}`, `Same ${index}`])).toEqual([200, 201]);
      expect(await statusesOf(FILES[index + 4], [`One ${index}`, `Other ${index}`])).toEqual([201, 409]);
    }
    for (const { namesOn } of servers) expect(await namesOn(SPRINT_BOARD)).toHaveLength(8);
  });

  test('a changed score, a large body and control characters are refused, and markup stays text', async () => {
    const { send, namesOn, output } = await serve(await empty());
    const honest = sprintOf(1);
    const forged = await send('Eve', encodeReplay({ ...honest, score: honest.score + 1 }));
    expect([forged.status, forged.body.error]).toEqual([422, expect.stringContaining('playing it gives')]);
    expect((await send('Eve', new Uint8Array(MEGABYTE + 1))).status).toBe(413);
    expect((await send('\x1b]0;owned\x07', FILES[0])).status).toBe(422);
    const markup = `<b>'";drop--</b>&%_`;
    expect((await send(markup, FILES[0])).status).toBe(201);
    expect(await namesOn(SPRINT_BOARD)).toEqual([markup]);
    expect(output()).not.toMatch(/owned|<b>/);
  });
});

test('SIGTERM lets a run that is on its way be verified, stored and answered', async () => {
  const env = { PENTACADE_HOME: newDesk().home };
  const { beginSending, ask, stop } = await serve({ env });
  const [file] = FILES;
  const { socket, answer } = await beginSending(
    'Ada',
    `Content-Length: ${file.length}`,
    'Expect: 100-continue',
  );
  await expect.poll(answer, PATIENCE).toContain('100 Continue');
  const stopped = stop('SIGTERM');
  await expect.poll(() => ask('/healthz').catch(() => 'closed'), PATIENCE).toBe('closed');
  socket.write(file);
  expect(await stopped).toBe(0);
  await expect.poll(answer, PATIENCE).toContain('201 Created');
  expect(await (await serve({ env })).namesOn(SPRINT_BOARD)).toEqual(['Ada']);
});

test('a database file that cannot be opened stops the start, with the reason, and is left alone', () => {
  const desk = newDesk();
  desk.write('.home/leaderboard.db', 'a shopping list');
  const { status, stdout, stderr } = desk.run('serve', '--port', '0');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^pentacade: .*leaderboard\.db cannot be opened.*not a database\n$/);
  expect(desk.read('.home/leaderboard.db')).toBe('a shopping list');
});

test.skipIf(!POSTGRES_URL)(
  'while PostgreSQL is away the routes give 503, and then they recover',
  async () => {
    const { url, become } = await relayTo(await emptyPostgres());
    const { ask, send, namesOn } = await serve({ args: ['--db', url] });
    await send('Ada', FILES[0]);

    become('cut');
    for (const { status, headers } of [
      await ask('/healthz'),
      await ask(SPRINT_BOARD),
      await send('Bo', FILES[1]),
    ]) {
      expect([status, headers.get('retry-after')]).toEqual([503, '5']);
    }
    expect((await ask('/')).status).toBe(200);
    await expect(serve({ args: ['--db', url] })).rejects.toThrow('pentacade: The database is not answering');

    become('up');
    expect((await ask('/healthz')).status).toBe(200);
    expect((await send('Bo', FILES[1])).status).toBe(201);
    expect((await namesOn(SPRINT_BOARD)).sort()).toEqual(['Ada', 'Bo']);
  },
);
