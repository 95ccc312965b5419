// Fresh databases on the PostgreSQL server that PENTACADE_TEST_POSTGRES names.
import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** Where this is absent, the tests that need PostgreSQL are skipped. */
export const POSTGRES_URL = process.env.PENTACADE_TEST_POSTGRES || undefined;

export interface TestDatabase {
  readonly url: string;
  /** Ends any connection that is left. */
  drop(): Promise<void>;
}

export async function runSql(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabase(server = POSTGRES_URL): Promise<TestDatabase> {
  if (server === undefined) throw new Error('PENTACADE_TEST_POSTGRES names no server');
  const name = `pentacade_${randomUUID().replaceAll('-', '')}`;
  await runSql(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    url: url.href,
    async drop() {
      await runSql(server, `drop database ${name} with (force)`);
    },
  };
}
