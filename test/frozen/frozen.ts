// The frozen releases, for tests. Whatever is opened is a copy.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { startServer } from '../support/server.ts';
import { type Notes, RELEASES } from './release.ts';
import { programSetting } from './setting.ts';

function frozen(version: string) {
  const path = (name: string) => join(RELEASES, version, name);
  const text = (name: string) => readFileSync(path(name), 'utf8');
  const notes: Notes = JSON.parse(text('notes.json'));

  /** On its SQLite database, or else on this PostgreSQL one. */
  async function serve(postgres?: string) {
    const { home } = newDesk();
    if (!postgres) cpSync(path('sqlite.db'), join(home, 'leaderboard.db'));
    const env = { ...programSetting(notes.now), PENTACADE_HOME: home, PENTACADE_DB: postgres };
    const server = await startServer({ env });
    onTestFinished(async () => void (await server.stop()));
    return server;
  }

  return { version, notes, path, text, serve };
}

export const FROZEN = readdirSync(RELEASES).map(frozen);
