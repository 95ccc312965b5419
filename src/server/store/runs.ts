import type { Insertable } from 'kysely';
import { divisionKey, type ScopedRun } from './board-keys.ts';
import type { Queries } from './database.ts';
import { costOf } from './quota.ts';
import type { Place, Submission } from './store.ts';
import type { Runs } from './tables.ts';

export interface StoredRun extends ScopedRun, Place {
  readonly player: number | null;
  readonly key_hash: string | null;
}

export function rowFor({ run, receivedAt }: Submission, player: number): Insertable<Runs> & ScopedRun {
  return {
    id: run.id,
    player,
    division: run.division ? divisionKey(run.division) : null,
    day: receivedAt.toISOString().slice(0, 'YYYY-MM-DD'.length),
    seed: run.seed,
    is_by_seed: run.ranking.isBySeed ? 1 : 0,
    is_bot: run.isBot ? 1 : 0,
    standing: run.ranking.order === 'highest' ? -run.result : run.result,
    score: run.score,
    result: run.result,
    received_at: receivedAt.getTime(),
    bytes: costOf(run.replay),
    replay: run.replay,
  };
}

/** Gives the run's number, or nothing if another server has just stored the same run. */
export async function insertRun(queries: Queries, row: Insertable<Runs>): Promise<number | undefined> {
  const inserted = await queries
    .insertInto('runs')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('number')
    .executeTakeFirst();
  return inserted?.number;
}

export function findRun(queries: Queries, id: string): Promise<StoredRun | undefined> {
  return queries
    .selectFrom('runs')
    .leftJoin('players', 'players.id', 'runs.player')
    .select(['number as run', 'standing', 'player', 'key_hash'])
    .select(['division', 'day', 'seed', 'is_by_seed', 'is_bot'])
    .where('runs.id', '=', id)
    .executeTakeFirst();
}

export async function readReplay(queries: Queries, id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const run = await queries.selectFrom('runs').select('replay').where('id', '=', id).executeTakeFirst();
  // libsql gives an ArrayBuffer, and pg a view of a shared one.
  return run?.replay ? new Uint8Array(run.replay) : undefined;
}
