import { inspect } from 'node:util';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { POSTGRES_URL, runSql } from '../../../test/support/postgres.ts';
import { relayTo } from '../../../test/support/relay.ts';
import { DatabaseAway } from './away.ts';
import { openDatabase, openStore } from './open.ts';
import { emptyDatabase, linesOf, openForTest, runBy } from './store.fixture.ts';

async function behindRelay() {
  const options = await emptyDatabase('postgres');
  const { url, become } = await relayTo(options.url);
  return { options: { ...options, url }, become };
}

describe.skipIf(!POSTGRES_URL)('PostgreSQL', () => {
  it.each(['cut', 'silent'])('is away while the network is %s, and then comes back', async (fault) => {
    const { options, become } = await behindRelay();
    const store = await openForTest(options);
    await store.submit(runBy('Ada', 1));
    become(fault);
    const calls = [store.checkHealth(), linesOf(store), store.submit(runBy('Bo', 2)), store.removeRun('run')];
    for (const { reason } of await Promise.allSettled(calls)) expect(reason).toBeInstanceOf(DatabaseAway);
    become('up');
    expect(await store.submit(runBy('Bo', 2))).toEqual({ outcome: 'stored', rank: 1 });
    expect(await linesOf(store)).toEqual(['1 Bo 2', '2 Ada 1']);
  });

  it('outlives connections that the server ends, idle or in the middle of a write', async () => {
    const options = await emptyDatabase('postgres');
    const store = await openForTest(options);
    const database = await openDatabase(options);
    onTestFinished(() => database.close());
    const interrupted = database.write(async ({ queries }) => {
      await runSql(
        options.url,
        `select pg_terminate_backend(pid, 1000) from pg_stat_activity
          where datname = current_database() and application_name = 'pentacade'`,
      );
      await sql`select 1`.execute(queries);
    });
    await expect(interrupted).rejects.toThrow(DatabaseAway);
    await vi.waitFor(() => store.submit(runBy('Ada', 1)), 5000);
    expect(await linesOf(store)).toEqual(['1 Ada 1']);
  });

  it('says why it was not let in, without the password', async () => {
    const url = Object.assign(new URL(POSTGRES_URL), { username: 'stranger', password: 'secret' }).href;
    const error = await openStore({ folder: '', url }).catch((thrown) => thrown);
    expect(error.message).toContain('stranger');
    expect(inspect(error)).not.toContain('secret');
  });
});
