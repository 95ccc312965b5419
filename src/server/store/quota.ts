import { sql } from 'kysely';
import type { Queries } from './database.ts';

const SHARDS = 64;
/** Roughly what a run's row, its bests and their indexes take, so that tiny replays cannot fill a disk. */
const RUN_OVERHEAD_BYTES = 1024;

export function costOf(replay: Uint8Array): number {
  return replay.byteLength + RUN_OVERHEAD_BYTES;
}

/** It takes no lock, so on PostgreSQL the runs being stored at one moment may together pass the quota. */
export async function hasRoom(queries: Queries, bytes: number, quotaBytes?: number): Promise<boolean> {
  if (quotaBytes === undefined) return true;
  const { stored } = await queries
    .selectFrom('stored_bytes')
    .select(({ fn }) => fn.sum<number | null>('bytes').as('stored'))
    .executeTakeFirstOrThrow();
  return (stored ?? 0) + bytes <= quotaBytes;
}

/** Call it last: the row that it locks is shared with other players until the commit. */
export async function countBytes(queries: Queries, player: number, bytes: number): Promise<void> {
  await queries
    .insertInto('stored_bytes')
    .values({ shard: player % SHARDS, bytes })
    .onConflict((conflict) =>
      conflict.column('shard').doUpdateSet({ bytes: sql`stored_bytes.bytes + excluded.bytes` }),
    )
    .execute();
}
