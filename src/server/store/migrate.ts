// Kysely's own migrator takes no lock on SQLite, where two processes could then both migrate.
import { sql } from 'kysely';
import { TooNew } from '../../engine/refusal.ts';
import type { Transaction, Work } from './database.ts';
import { createBoards } from './migrations/1-boards.ts';

/** A database's version is how many of these it has had. A released one never changes: add another. */
const MIGRATIONS: readonly Work<void>[] = [createBoards];

/** Any number would do, so long as every release uses the same. It spells "pent". */
const POSTGRES_LOCK = 0x70656e74;

/** Being one transaction, it happens wholly or not at all, and to one server at a time. */
export async function migrate(transaction: Transaction): Promise<void> {
  const { queries, kind } = transaction;
  if (kind === 'postgres') await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(queries);
  await sql`create table if not exists schema_version (version integer not null primary key)`.execute(
    queries,
  );
  const applied = await queries.selectFrom('schema_version').select('version').execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  if (version > MIGRATIONS.length) {
    throw new TooNew(
      `The database was written by a newer Pentacade: it has version ${version}, and this release knows ` +
        `up to ${MIGRATIONS.length}. It has been left as it is. Upgrade Pentacade to use it.`,
    );
  }
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < version) continue;
    await migration(transaction);
    await queries
      .insertInto('schema_version')
      .values({ version: index + 1 })
      .execute();
  }
}
