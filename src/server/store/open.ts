import { scopeOf } from './board-keys.ts';
import { readEntry, readPage, readWholeBoard } from './boards.ts';
import { closeContest, createContest, findContest, listContests } from './contests.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { namesOf, releaseName } from './players.ts';
import { removeName, removeRun } from './removal.ts';
import { readReplay } from './runs.ts';
import type { Store, StoreOptions } from './store.ts';
import { submit } from './submit.ts';

/** Loads only the driver that is needed, so PostgreSQL works where libsql has no binary. */
export async function openDatabase({ folder, url }: StoreOptions): Promise<Database> {
  if (url === undefined) return (await import('./sqlite.ts')).openSqlite(folder);
  return (await import('./postgres.ts')).openPostgres(url);
}

/** PostgreSQL fails on a NUL and SQLite stops reading at one. Text that holds one should just match nothing. */
function withoutNul(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}

function storeIn(database: Database, quotaBytes?: number): Store {
  const { reader, write } = database;
  return {
    submit: (submission) => submit(database, submission, quotaBytes),
    page: (board, limit, after) => readPage(reader, scopeOf(board), limit, after),
    entryOf: (board, name) => readEntry(reader, scopeOf(board), withoutNul(name)),
    replayOf: (id) => readReplay(reader, withoutNul(id)),
    namesOf: (keyHash) => namesOf(reader, keyHash),

    createContest: (contest) => write(({ queries }) => createContest(queries, contest)),
    listContests: (now, closedLimit) => listContests(reader, now, closedLimit),
    findContest: (id) => findContest(reader, withoutNul(id)),
    closeContest: (id, now) => write(({ queries }) => closeContest(queries, id, now)),
    resultsOf: (board) => readWholeBoard(reader, board),

    removeRun: (id) => write((transaction) => removeRun(transaction, id)),
    removeName: (name) => removeName(database, name),
    releaseName: (name) => write((transaction) => releaseName(transaction, name)),

    async checkHealth() {
      await reader.selectFrom('schema_version').select('version').execute();
    },
    close: () => database.close(),
  };
}

/** Brings the tables up to date. Throws `DatabaseAway`, or a `Refusal` that says what is wrong. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const database = await openDatabase(options);
  try {
    await database.write(migrate);
  } catch (error) {
    await database.close();
    throw error;
  }
  return storeIn(database, options.quotaBytes);
}
