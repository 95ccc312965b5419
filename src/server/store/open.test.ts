import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Refusal, TooNew } from '../../engine/refusal.ts';
import { DatabaseAway } from './away.ts';
import { openDatabase, openStore } from './open.ts';
import { sqliteFileIn } from './sqlite.ts';
import { emptyDatabase, linesOf, onBothDatabases, openForTest, runBy } from './store.fixture.ts';

async function emptySqlite() {
  const options = await emptyDatabase('sqlite');
  const database = await openDatabase(options);
  onTestFinished(() => database.close());
  return { options, database };
}

onBothDatabases((kind) => {
  it('lets several servers start on an empty database at once', async () => {
    const database = await emptyDatabase(kind);
    const servers = await Promise.all([1, 2, 3, 4].map(() => openForTest(database)));
    await Promise.all(servers.map((server, index) => server.submit(runBy(`P${index}`, index))));
    expect(await linesOf(await openForTest(database))).toEqual(['1 P3 3', '2 P2 2', '3 P1 1', '4 P0 0']);
  });

  it('answers the submissions under way before it closes, and none after', async () => {
    const database = await emptyDatabase(kind);
    const store = await openStore(database);
    const receipt = store.submit(runBy('Ada', 1));
    await store.close();
    expect(await receipt).toEqual({ outcome: 'stored', rank: 1 });
    await expect(store.submit(runBy('Bo', 2))).rejects.toThrow(DatabaseAway);
    await expect(store.checkHealth()).rejects.toThrow(DatabaseAway);
    expect(await linesOf(await openForTest(database))).toEqual(['1 Ada 1']);
  });

  it("refuses a newer release's database, and leaves it alone", async () => {
    const options = await emptyDatabase(kind);
    const database = await openDatabase(options);
    onTestFinished(() => database.close());
    await database.write(async ({ queries }) => {
      await sql`create table schema_version (version integer)`.execute(queries);
      await sql`insert into schema_version values (99)`.execute(queries);
    });
    const error = await openStore(options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TooNew);
    expect(error.message).toMatch(/newer Pentacade.*version 99/);
    expect((await database.reader.introspection.getTables()).map(({ name }) => name)).toEqual([
      'schema_version',
    ]);
    expect(await database.reader.selectFrom('schema_version').selectAll().execute()).toEqual([
      { version: 99 },
    ]);
  });
});

it('leaves everything in the one file when it closes', async () => {
  const [original, backup] = [await emptyDatabase('sqlite'), await emptyDatabase('sqlite')];
  const store = await openStore(original);
  await store.submit(runBy('Ada', 1));
  await store.close();
  copyFileSync(sqliteFileIn(original.folder), sqliteFileIn(backup.folder));
  expect(await linesOf(await openForTest(backup))).toEqual(['1 Ada 1']);
});

it('refuses a file that is no database, and leaves it alone', async () => {
  const options = await emptyDatabase('sqlite');
  const file = sqliteFileIn(options.folder);
  const text = 'Dear diary. '.repeat(100);
  writeFileSync(file, text);
  await expect(openStore(options)).rejects.toThrow(`${file} cannot be opened: file is not a database`);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

it('says what to do where libsql has no binary', async () => {
  vi.doMock('libsql', () => Promise.reject(new Error('No binary')));
  onTestFinished(() => vi.doUnmock('libsql'));
  await expect(openStore(await emptyDatabase('sqlite'))).rejects.toThrow(/SQLite cannot be loaded.*--db/);
});

it('throws, rather than let libsql abort the process', async () => {
  const { reader } = (await emptySqlite()).database;
  await expect(sql`select ${true}`.execute(reader)).rejects.toThrow(TypeError);
  expect((await sql`select length(${Buffer.from('abc')}) as size`.execute(reader)).rows).toEqual([
    { size: 3 },
  ]);
});

it('goes on reading while another process writes to the file, and then takes its turn', async () => {
  const { options, database } = await emptySqlite();
  const store = await openForTest(options);
  const { receipt } = await database.write(async () => {
    const receipt = store.submit(runBy('Ada', 1));
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(await linesOf(store)).toEqual([]);
    return { receipt };
  });
  expect(await receipt).toEqual({ outcome: 'stored', rank: 1 });
});

it('counts a full disk as being away, and recovers', async () => {
  const { database } = await emptySqlite();
  const run = (text) => database.write(({ queries }) => sql.raw(text).execute(queries));
  await run('create table heap (bytes blob)');
  await run('pragma max_page_count = 10');
  await expect(run('insert into heap values (zeroblob(100000)) returning 1')).rejects.toThrow(DatabaseAway);
  await run('insert into heap values (zeroblob(10))');
  expect((await sql`select length(bytes) as size from heap`.execute(database.reader)).rows).toEqual([
    { size: 10 },
  ]);
});

it.each([
  'mysql://ada:secret@127.0.0.1/scores',
  'postgres://ada:secret@127.0.0.1:port/scores',
  'postgres://127.0.0.1:1/secret@127.0.0.1/scores',
  'postgres://127.0.0.1:1?secret@127.0.0.1/scores',
  'postgres://127.0.0.1:1#secret@127.0.0.1/scores',
])('refuses the address %s without quoting it', async (url) => {
  const error = await openStore({ folder: '', url }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).not.toContain('secret');
});
