import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { reasonOf } from '../../engine/refusal.ts';
import { DatabaseAway } from './away.ts';
import type { Queries } from './database.ts';

/** SQLite's codes for a fault of the file or the disk, rather than of the statement. */
const AWAY_CODE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|PROTOCOL|NOMEM|CORRUPT|NOTADB)/;
/** More than the store has kinds of statement. Only lists of varying length go past it. */
const MAX_PREPARED = 200;

/** Another process is writing. */
export class DatabaseLocked extends DatabaseAway {}

function guarded<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (code.startsWith('SQLITE_BUSY')) throw new DatabaseLocked(reasonOf(error));
    throw AWAY_CODE.test(code) ? new DatabaseAway(reasonOf(error)) : error;
  }
}

/** libsql aborts the process on a value that it does not know, and binds every number as a float. */
function bindable(value: unknown): string | bigint | Buffer | null {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'number') return BigInt(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError(`SQLite cannot be given a value of type ${typeof value}`);
}

/** One connection to the file. Every call holds up the thread, so each statement must be short. */
export class SqliteConnection {
  readonly queries: Queries;
  readonly #file: Libsql.Database;
  readonly #prepared = new Map<string, SqliteStatement>();

  constructor(file: Libsql.Database) {
    this.#file = file;
    const database = { prepare: (text: string) => this.#prepare(text), close: () => this.close() };
    this.queries = new Kysely({ dialect: new SqliteDialect({ database }) });
  }

  get isInTransaction(): boolean {
    return this.#openFile().inTransaction;
  }

  run(text: string): void {
    guarded(() => this.#openFile().exec(text));
  }

  close(): void {
    this.#prepared.clear();
    if (this.#file.open) this.#file.close();
  }

  /** Using a closed file is another way to abort the process. */
  #openFile(): Libsql.Database {
    if (!this.#file.open) throw new DatabaseAway('it has been closed');
    return this.#file;
  }

  #prepare(text: string): SqliteStatement {
    const known = this.#prepared.get(text);
    if (known) return known;
    const native = guarded(() => this.#openFile().prepare(text));
    // The values always go as one array: a lone Buffer would be taken for a table of named values.
    const all = (values: readonly unknown[]): unknown[] => guarded(() => native.all(values.map(bindable)));
    const statement: SqliteStatement = {
      reader: native.reader,
      all,
      iterate: (values) => all(values).values(),
      run: (values) => guarded(() => native.run(values.map(bindable))),
    };
    if (this.#prepared.size >= MAX_PREPARED) this.#prepared.clear();
    this.#prepared.set(text, statement);
    return statement;
  }
}
