import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { Refusal } from '../../engine/refusal.ts';
import type { Database, Queries } from './database.ts';
import { PostgresDriver } from './postgres-driver.ts';

/** Reads have connections of their own, so that a flood of writes cannot keep them waiting. */
const CONNECTIONS = { reading: 4, writing: 4 };
const CONNECT_TIMEOUT_MS = 3000;
const STATEMENT_TIMEOUT_MS = 3000;
/** A server that is there cancels its own statement first. */
const SILENCE_TIMEOUT_MS = 3500;
/** Frees the locks of a Pentacade that vanished in the middle of a write. */
const ABANDONED_TIMEOUT_MS = 10_000;

/** pg gives large integers and sums as text. All of ours are safe as numbers. */
function withNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

/** The address is never quoted: in a malformed one, a password could be anywhere. */
function checkAddress(url: string): void {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Refusal('A database address looks like postgres://USER:PASSWORD@HOST:PORT/DATABASE');
  }
  // Such a password ends the host early, so part of it would be taken for a port or a database, and be quoted.
  const { pathname, hash, search } = new URL(url);
  if (pathname.includes('@') || hash !== '' || /^[^=]*@/.test(search)) {
    throw new Refusal('In a database address, write a password\'s "/" as %2F, "?" as %3F and "#" as %23');
  }
}

function connect(url: string, connections: number): Queries {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'pentacade',
    max: connections,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    query_timeout: SILENCE_TIMEOUT_MS,
    idle_in_transaction_session_timeout: ABANDONED_TIMEOUT_MS,
    allowExitOnIdle: true,
    types: withNumbers(),
  });
  return new Kysely({
    dialect: {
      createDriver: () => new PostgresDriver(pool),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (queries) => new PostgresIntrospector(queries),
    },
  });
}

export function openPostgres(url: string): Database {
  checkAddress(url);
  const reader = connect(url, CONNECTIONS.reading);
  const writer = connect(url, CONNECTIONS.writing);
  return {
    reader,
    write: (work) => writer.transaction().execute((queries) => work({ queries, kind: 'postgres' })),
    async close() {
      await Promise.all([writer.destroy(), reader.destroy()]);
    },
  };
}
