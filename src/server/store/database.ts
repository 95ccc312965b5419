import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Queries = Kysely<Tables>;

export type DatabaseKind = 'sqlite' | 'postgres';

/** A write under way. Others run beside it only on PostgreSQL. */
export interface Transaction {
  readonly queries: Queries;
  readonly kind: DatabaseKind;
}

export type Work<Result> = (transaction: Transaction) => Promise<Result>;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** Sees only what is committed. */
  readonly reader: Queries;
  /** Does all of the work, or none if it throws, and resolves once it is on disk. */
  write<Result>(work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}
