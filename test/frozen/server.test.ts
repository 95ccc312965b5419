import { describe, expect, onTestFinished, test } from 'vitest';
import { createDatabase, POSTGRES_URL, runSql } from '../support/postgres.ts';
import type { RunningServer } from '../support/server.ts';
import { FROZEN } from './frozen.ts';
import { type Exchange, exchange } from './release.ts';

/** An answer may gain fields, but lose none. */
async function expectAnswers({ address }: RunningServer, noted: Exchange[]) {
  expect(noted.length).toBeGreaterThan(0);
  for (const each of noted) expect(await exchange(address, each)).toMatchObject(each);
}

describe.each(FROZEN)('the leaderboard of $version answers as it did', ({ text, serve }) => {
  test('on SQLite', async () => {
    await expectAnswers(await serve(), JSON.parse(text('sqlite.json')));
  });

  test.runIf(POSTGRES_URL)('on PostgreSQL', async () => {
    const database = await createDatabase();
    onTestFinished(() => database.drop());
    await runSql(database.url, text('postgres.sql'));
    await expectAnswers(await serve(database.url), JSON.parse(text('postgres.json')));
  });
});
