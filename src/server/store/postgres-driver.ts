// Kysely's own driver would put a connection that has timed out back in the pool, still waiting.
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../../engine/refusal.ts';
import { DatabaseAway } from './away.ts';

/** SQLSTATEs of a server that is unreachable, a standby, contended, out of room, slow, stopping or failing. */
const AWAY_STATE = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** Says why, without the address, which may hold a password. */
function away(error: unknown): DatabaseAway {
  // A host with several addresses fails with one error for each, and no message of its own.
  return new DatabaseAway(reasonOf(error instanceof AggregateError ? error.errors[0] : error));
}

class Connection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  #failure: DatabaseAway | undefined;

  constructor(client: pg.PoolClient) {
    this.#client = client;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // There is no use in waiting again, even to roll back: ending the connection does that.
    if (this.#failure) throw this.#failure;
    try {
      const { rows, rowCount } = await this.#client.query(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      if (error instanceof pg.DatabaseError && !AWAY_STATE.test(error.code ?? '')) throw error;
      this.#failure = away(error);
      throw this.#failure;
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  release(): void {
    this.#client.release(this.#failure);
  }
}

export class PostgresDriver implements Driver {
  readonly #pool: pg.Pool;

  constructor(pool: pg.Pool) {
    this.#pool = pool;
  }

  /** A lost connection is also told as an event, which ends the process if nobody listens. */
  async init(): Promise<void> {
    const leaveToNextQuery = (): void => {};
    this.#pool.on('error', leaveToNextQuery);
    this.#pool.on('connect', (client) => client.on('error', leaveToNextQuery));
  }

  async acquireConnection(): Promise<Connection> {
    try {
      return new Connection(await this.#pool.connect());
    } catch (error) {
      throw away(error);
    }
  }

  /** The store's locking counts on each statement seeing what others have just committed. */
  async beginTransaction(connection: Connection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin isolation level read committed'));
  }

  async commitTransaction(connection: Connection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('rollback'));
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.release();
  }

  async destroy(): Promise<void> {
    await this.#pool.end();
  }
}
