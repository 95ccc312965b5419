// Gives each test an empty database of either kind, and makes up runs to store in it.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { createDatabase, POSTGRES_URL } from '../../../test/support/postgres.ts';
import type { DatabaseKind } from './database.ts';
import { hashKey, hashSetup } from './hashes.ts';
import { openStore } from './open.ts';
import type { Board, Store, StoreOptions, Submission, VerifiedRun } from './store.ts';

export const DIVISION = { game: 'bricks', mode: 'classic', version: 1, options: {} };
export const ALL_TIME = { division: DIVISION };
export const NOON = new Date('2030-05-01T12:00:00Z');
export const NEXT_DAY = new Date('2030-05-02T00:00:00Z');

const SETUP = { mode: 'classic', version: 1, seed: 7, options: {}, content: { rows: ['11'], lives: 3 } };
export const CUP = { id: 'cup', title: 'The Cup', game: 'bricks', setup: SETUP, closesAt: NEXT_DAY };
export const FOR_CUP = { division: undefined, setupHash: hashSetup('bricks', SETUP) };

export function onBothDatabases(tests: (kind: DatabaseKind) => void): void {
  describe('on SQLite', () => tests('sqlite'));
  describe.skipIf(!POSTGRES_URL)('on PostgreSQL', () => tests('postgres'));
}

export async function emptyDatabase(kind: DatabaseKind): Promise<StoreOptions> {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (kind === 'sqlite') return { folder };
  const { url, drop } = await createDatabase();
  onTestFinished(drop);
  return { folder, url };
}

export async function openForTest(options: StoreOptions): Promise<Store> {
  const store = await openStore(options);
  onTestFinished(() => store.close());
  return store;
}

export async function emptyStore(kind: DatabaseKind, quotaBytes?: number): Promise<Store> {
  return openForTest({ ...(await emptyDatabase(kind)), quotaBytes });
}

export type Details = Partial<VerifiedRun> & { key?: string; receivedAt?: Date };

/** Unless told otherwise, each name has a key of its own. */
export function runBy(name: string, result: number, details: Details = {}): Submission {
  const { key = name, receivedAt = NOON, ...rest } = details;
  const run: VerifiedRun = {
    id: randomUUID(),
    division: DIVISION,
    ranking: { order: 'highest' },
    seed: 1,
    setupHash: 'of no contest',
    score: result,
    result,
    isBot: false,
    replay: Uint8Array.of(1, 2, 3),
    ...rest,
  };
  return { run, name, keyHash: hashKey(key), receivedAt };
}

/** As "1 Ada 30". */
export async function linesOf(store: Store, board: Board = ALL_TIME): Promise<string[]> {
  const { entries } = await store.page(board, 100);
  return entries.map(({ rank, name, result }) => `${rank} ${name} ${result}`);
}
