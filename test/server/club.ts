// A leaderboard in this process, over a real store, for a tiny game whose runs take no time to verify.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { resolveSetup } from '../../src/engine/setup.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { race, strides } from '../../src/replay/race.fixture.ts';
import { Run } from '../../src/replay/run.ts';
import { startLeaderboard } from '../../src/server/leaderboard.ts';
import { USUAL_CROWD } from '../../src/server/limits.ts';
import { openStore } from '../../src/server/store/open.ts';
import { examine } from '../../src/server/verify/examine.ts';
import { clientOf } from './client.ts';

const [pairs] = race.modes;
const trail = { ...pairs, id: 'trail', ranking: { ...pairs.ranking, isBySeed: true, needsWin: true } };
export const game = { ...race, modes: [pairs, trail] };
const games = [{ id: game.id, rules: async () => game }];

export const NOON = new Date('2030-01-31T12:00:00Z');

/** A race that is won on just this turn: the first player all but stands still until then. */
export function raceOf(turns: number, request = {}, isBot = false) {
  const run = new Run(game, resolveSetup(game, { seed: 1, ...request }), isBot);
  while (run.ticks < turns - 1) run.step(strides(-1));
  run.step(strides(300));
  return run.toReplay();
}

export function fileOf(turns: number, request = {}, isBot = false) {
  return encodeReplay(raceOf(turns, request, isBot));
}

export async function openClub({ quotaBytes = undefined, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-club-'));
  writeFileSync(join(folder, 'index.html'), 'the page');
  const store = await openStore({ folder: join(folder, 'data'), quotaBytes });
  const clock = { now: NOON };
  const log: string[] = [];
  const verifier = {
    examine: vi.fn((task) => examine(games, task).then((verdict) => ({ ...verdict, elapsedMs: 0 }))),
    close: async () => undefined,
  };
  const leaderboard = await startLeaderboard({
    host: '127.0.0.1',
    port: 0,
    pageFolder: folder,
    proxies: 0,
    crowd: USUAL_CROWD,
    log: (line) => log.push(line),
    now: () => clock.now,
    games,
    store,
    verifier,
    ...options,
  });
  onTestFinished(async () => {
    await leaderboard.close();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return { ...clientOf(`http://127.0.0.1:${leaderboard.port}/`), store, verifier, clock, log };
}
