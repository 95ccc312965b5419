import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type Libsql from 'libsql';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { DatabaseAway } from './away.ts';
import type { Database } from './database.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { runWhenUnlocked, SqliteWriter } from './sqlite-writer.ts';

const FILE_NAME = 'leaderboard.db';
/** A reader is locked out only while another process recovers or tidies away the log. */
const READER_PATIENCE_MS = 500;
/** Room for the indexes of a few large boards. SQLite takes a negative size as kibibytes. */
const CACHE_KIB = 16_384;

async function loadLibsql(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const [reason] = reasonOf(error).split('\n');
    throw new Refusal(
      `SQLite cannot be loaded on this ${process.platform} ${process.arch} machine (${reason}). ` +
        'Install Pentacade again with its optional dependencies, or use PostgreSQL with --db.',
    );
  }
}

/** So that a copy of the file alone is a whole backup. libsql would put this off until garbage is collected. */
function emptyLog(connection: SqliteConnection): void {
  try {
    connection.run('pragma wal_checkpoint(truncate)');
  } catch (error) {
    // Nothing is lost: the log stays, and the next to open the file reads it.
    if (!(error instanceof DatabaseAway)) throw error;
  }
}

export function sqliteFileIn(folder: string): string {
  return resolve(folder, FILE_NAME);
}

export async function openSqlite(folder: string): Promise<Database> {
  const SqliteFile = await loadLibsql();
  const file = sqliteFileIn(folder);
  const opened: SqliteConnection[] = [];

  async function connect(settings: string): Promise<SqliteConnection> {
    const connection = new SqliteConnection(new SqliteFile(file));
    opened.push(connection);
    await runWhenUnlocked(connection, `${settings}; pragma cache_size = -${CACHE_KIB}`);
    return connection;
  }

  function disconnect(): void {
    for (const connection of opened) connection.close();
  }

  try {
    mkdirSync(folder, { recursive: true });
    const writing = await connect('pragma journal_mode = wal; pragma synchronous = full');
    const writer = new SqliteWriter(writing);
    const reading = await connect(`pragma busy_timeout = ${READER_PATIENCE_MS}; pragma query_only = on`);
    return {
      reader: reading.queries,
      write: (work) => writer.write(work),
      async close() {
        emptyLog(writing);
        disconnect();
      },
    };
  } catch (error) {
    disconnect();
    const reason = error instanceof DatabaseAway ? error.reason : reasonOf(error);
    throw new Refusal(`${file} cannot be opened: ${reason}`);
  }
}
