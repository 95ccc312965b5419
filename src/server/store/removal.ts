import { setTimeout } from 'node:timers/promises';
import { foldName } from '../../replay/player-name.ts';
import { replaceBest } from './bests.ts';
import { scopesOf } from './board-keys.ts';
import { contestsEnteredBy } from './contests.ts';
import type { Database, Queries, Transaction } from './database.ts';
import { lockPlayer } from './players.ts';
import { countBytes } from './quota.ts';
import { findRun } from './runs.ts';

/** A name may have flooded the store, so its runs go a few at a time, with a pause for servers to write. */
const RUNS_A_STEP = 200;
const PAUSE_MS = 10;

/** Leaves only enough of each run to know it again. Gives the bytes that each had counted for. */
async function erase(queries: Queries, player: number, runs: readonly number[]): Promise<number[]> {
  await queries.deleteFrom('contest_runs').where('run', 'in', runs).execute();
  const erased = await queries
    .updateTable('runs')
    .set({ player: null, replay: null })
    .where('number', 'in', runs)
    .where('player', '=', player)
    .returning('bytes')
    .execute();
  return erased.map(({ bytes }) => bytes);
}

export async function removeRun(transaction: Transaction, id: string): Promise<boolean> {
  const { queries } = transaction;
  const stored = await findRun(queries, id);
  if (!stored || stored.player === null) return false;
  const { player, run } = stored;
  await lockPlayer(transaction, 'id', player);
  const scopes = scopesOf(stored, await contestsEnteredBy(queries, run));
  const [bytes] = await erase(queries, player, [run]);
  // Somebody else removed it while we waited for the lock.
  if (bytes === undefined) return false;
  await replaceBest(queries, player, scopes, run);
  await countBytes(queries, player, -bytes);
  return true;
}

/** Gives how many runs went, or nothing if there is no such name. The name goes with its last runs. */
async function removeSomeRuns(transaction: Transaction, name: string): Promise<number | undefined> {
  const { queries } = transaction;
  const player = await lockPlayer(transaction, 'folded_name', foldName(name));
  if (!player) return undefined;
  const { id } = player;
  const rows = await queries
    .selectFrom('runs')
    .select('number')
    .where('player', '=', id)
    .limit(RUNS_A_STEP)
    .execute();
  const runs = rows.map(({ number }) => number);
  if (runs.length < RUNS_A_STEP) await queries.deleteFrom('players').where('id', '=', id).execute();
  if (runs.length === 0) return 0;

  await queries.deleteFrom('bests').where('player', '=', id).where('run', 'in', runs).execute();
  const freed = (await erase(queries, id, runs)).reduce((sum, bytes) => sum + bytes, 0);
  await countBytes(queries, id, -freed);
  return runs.length;
}

/** If it is cut short the name is still there, so asking again finishes it. */
export async function removeName(database: Database, name: string): Promise<number | undefined> {
  const removed = await database.write((transaction) => removeSomeRuns(transaction, name));
  if (removed !== RUNS_A_STEP) return removed;
  await setTimeout(PAUSE_MS);
  return removed + ((await removeName(database, name)) ?? 0);
}
