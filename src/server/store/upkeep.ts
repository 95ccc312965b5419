// What only an operator asks of a database. None of it makes or migrates a table.
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { foldName } from '../../replay/player-name.ts';
import type { Queries } from './database.ts';
import { openDatabase } from './open.ts';
import { sqliteFileIn } from './sqlite.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { runWhenUnlocked } from './sqlite-writer.ts';
import type { StoreOptions } from './store.ts';

async function read<Result>(
  options: StoreOptions,
  work: (queries: Queries) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(options);
  try {
    return await work(database.reader);
  } finally {
    await database.close();
  }
}

export async function hasLeaderboard(options: StoreOptions): Promise<boolean> {
  const isSqlite = options.url === undefined;
  if (isSqlite && !existsSync(sqliteFileIn(options.folder))) return false;
  const search = isSqlite
    ? sql`select 1 from sqlite_master where name = 'schema_version'`
    : sql`select 1 where to_regclass('schema_version') is not null`;
  const { rows } = await read(options, (queries) => search.execute(queries));
  return rows.length > 0;
}

/** Nothing, if there is no such name. */
export async function countRunsOf(options: StoreOptions, name: string): Promise<number | undefined> {
  const player = await read(options, (queries) =>
    queries
      .selectFrom('players')
      .leftJoin('runs', 'runs.player', 'players.id')
      .select(({ fn }) => fn.count<number>('runs.number').as('runs'))
      .where('folded_name', '=', foldName(name))
      .groupBy('players.id')
      .executeTakeFirst(),
  );
  return player?.runs;
}

/** Writes the database of one moment, its log included, as a single file. Servers go on writing meanwhile. */
export async function copySqlite(folder: string, path: string): Promise<void> {
  const { default: SqliteFile } = await import('libsql');
  const connection = new SqliteConnection(new SqliteFile(sqliteFileIn(folder)));
  try {
    await runWhenUnlocked(connection, `vacuum into '${path.replaceAll("'", "''")}'`);
  } finally {
    connection.close();
  }
}
