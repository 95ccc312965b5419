import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { createDatabase, POSTGRES_URL } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { newDesk } from './desk.ts';

export const DATABASES = POSTGRES_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/** A desk whose commands, and whose server once it is started, share a database that nothing has used yet. */
export async function operatorDesk(kind = 'SQLite') {
  const desk = newDesk();
  const database = kind === 'PostgreSQL' ? await createDatabase() : undefined;
  onTestFinished(() => database?.drop());
  const flags = database ? ['--db', database.url] : [];

  async function serve() {
    const server = await startServer({ args: flags, env: { PENTACADE_HOME: desk.home } });
    onTestFinished(async () => void (await server.stop()));
    const api = `${server.address}api/v1/`;
    return {
      get: async (path: string) => (await fetch(api + path)).json(),
      async send(file: string, name: string, key = name) {
        const response = await fetch(`${api}runs?${new URLSearchParams({ name })}`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${Buffer.from(key).toString('hex').padEnd(32, 'k')}` },
          body: readFileSync(desk.path(file)),
        });
        return { status: response.status, ...(await response.json()) };
      },
    };
  }

  return {
    ...desk,
    url: database?.url,
    serve,
    operate: (...args: string[]) => desk.run(...args, ...flags),
    ask: (...args: string[]) => desk.json(...args, ...flags),
  };
}
