import { scopeOf } from './board-keys.ts';
import { readEntry, readPage, readWholeBoard } from './boards.ts';
import { CallsUnderWay } from './calls-under-way.ts';
import { closeContest, createContest, findContest, listContests } from './contests.ts';
import type { Database, Queries, Work } from './database.ts';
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
  const calls = new CallsUnderWay();
  const read = <Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> =>
    calls.admit(() => work(database.reader));
  const write = <Result>(work: Work<Result>): Promise<Result> => calls.admit(() => database.write(work));
  return {
    submit: (submission) => calls.admit(() => submit(database, submission, quotaBytes)),
    page: (board, limit, after) => read((queries) => readPage(queries, scopeOf(board), limit, after)),
    entryOf: (board, name) => read((queries) => readEntry(queries, scopeOf(board), withoutNul(name))),
    replayOf: (id) => read((queries) => readReplay(queries, withoutNul(id))),
    namesOf: (keyHash) => read((queries) => namesOf(queries, keyHash)),

    createContest: (contest) => write(({ queries }) => createContest(queries, contest)),
    listContests: (now, closedLimit) => read((queries) => listContests(queries, now, closedLimit)),
    findContest: (id) => read((queries) => findContest(queries, withoutNul(id))),
    closeContest: (id, now) => write(({ queries }) => closeContest(queries, id, now)),
    resultsOf: (board) => read((queries) => readWholeBoard(queries, board)),

    removeRun: (id) => write((transaction) => removeRun(transaction, id)),
    removeName: (name) => calls.admit(() => removeName(database, name)),
    releaseName: (name) => write((transaction) => releaseName(transaction, name)),

    async checkHealth() {
      await read((queries) => queries.selectFrom('schema_version').select('version').execute());
    },
    close: () => calls.finish(() => database.close()),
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
