// Reads and writes on a very large board, on both databases, through the store alone.
import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../src/server/store/open.ts';
import type { Store, StoreOptions } from '../src/server/store/store.ts';
import { createDatabase } from '../test/support/postgres.ts';
import { findPostgres, startCluster } from '../test/support/postgres-cluster.ts';
import { bestResultOf, CHALLENGE, DIVISION, fill, RUNS_A_PLAYER } from './boards-fill.ts';
import { type Figure, percentile } from './figure.ts';

const FULL_BOARD = 50_000;
const READ_TARGET_MS = 20;
const READS = 200;
const SUBMISSIONS = 400;
const SENDERS = 8;
const REPLAY_BYTES = 4096;
const QUOTA_BYTES = 2 ** 40;
const BOARD = { division: DIVISION };

/** Taken at even steps, which scatters them over the board. */
function someOf(players: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.ceil(((index + 1) * players) / count));
}

/** The costliest kind of run: a new best on every one of its boards. */
async function submitBest(store: Store, player: number): Promise<void> {
  const result = bestResultOf(player) + 1;
  const { outcome } = await store.submit({
    name: `P${player}`,
    keyHash: `P${player}`,
    receivedAt: new Date(CHALLENGE.day),
    run: {
      id: randomUUID(),
      division: DIVISION,
      ranking: { order: 'highest' },
      seed: CHALLENGE.seed,
      setupHash: 'of no contest',
      score: result,
      result,
      isBot: false,
      replay: randomBytes(REPLAY_BYTES),
    },
  });
  assert.equal(outcome, 'stored');
}

async function submissionsASecond(store: Store, players: number): Promise<number> {
  const waiting = someOf(players, SUBMISSIONS).values();
  const send = async (): Promise<void> => {
    for (const player of waiting) await submitBest(store, player);
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: SENDERS }, send));
  return (SUBMISSIONS * 1000) / (performance.now() - start);
}

async function slowRead(players: number, read: (player: number) => Promise<void>): Promise<number> {
  const times: number[] = [];
  for (const player of someOf(players, READS)) {
    const start = performance.now();
    await read(player);
    times.push(performance.now() - start);
  }
  return percentile(times, 95);
}

async function measureBoard(label: string, options: StoreOptions, players: number): Promise<Figure[]> {
  const store = await openStore({ ...options, quotaBytes: QUOTA_BYTES });
  try {
    await fill(options, players);
    // Writes go first, so that the reads meet a board that has changed since it was last tidied.
    const rate = await submissionsASecond(store, players);
    const topTen = await slowRead(players, async () => {
      assert.equal((await store.page(BOARD, 10)).entries.length, 10);
    });
    const rank = await slowRead(players, async (player) => {
      assert.equal((await store.entryOf(BOARD, `P${player}`))?.result, bestResultOf(player) + 1);
    });

    const [runs, names] = [players * RUNS_A_PLAYER, players].map((count) => count.toLocaleString('en'));
    const size = `${label}, ${runs} runs, ${names} players`;
    const readFigure = (name: string, ms: number): Figure => ({
      name: `${size}: ${name}, p95`,
      value: `${ms.toFixed(1)} ms`,
      ...(players === FULL_BOARD && { target: `under ${READ_TARGET_MS} ms`, met: ms < READ_TARGET_MS }),
    });
    const stored = { name: `${size}: runs stored and ranked`, value: `${Math.round(rate)} a second` };
    return [readFigure('top ten', topTen), readFigure("a player's rank", rank), stored];
  } finally {
    await store.close();
  }
}

async function atBothSizes(label: string, create: () => Promise<StoreOptions>): Promise<Figure[]> {
  const tenth = await measureBoard(label, await create(), FULL_BOARD / 10);
  return [...tenth, ...(await measureBoard(label, await create(), FULL_BOARD))];
}

async function onSqlite(): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'pentacade-boards-'));
  try {
    return await atBothSizes('SQLite', async () => ({ folder: join(scratch, randomUUID()) }));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function onPostgres(): Promise<Figure[]> {
  const programs = findPostgres();
  if (programs === undefined)
    return [{ name: 'PostgreSQL', value: 'not measured: its server is not installed' }];
  const cluster = await startCluster(programs);
  try {
    return await atBothSizes('PostgreSQL', async () => {
      const { url } = await createDatabase(cluster.url);
      return { folder: tmpdir(), url };
    });
  } finally {
    await cluster.stop();
  }
}

export async function measure(): Promise<Figure[]> {
  return [...(await onSqlite()), ...(await onPostgres())];
}
