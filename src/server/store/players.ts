import type { Selectable } from 'kysely';
import { foldName } from '../../replay/player-name.ts';
import type { Queries, Transaction } from './database.ts';
import type { Tables } from './tables.ts';

type Player = Selectable<Tables['players']>;

/** One key may own any number of names, but no read may grow without bound. */
const MAX_NAMES_LISTED = 100;

/** Whatever changes a player's runs or bests takes this lock first, so such changes come one at a time. */
export function lockPlayer(
  { queries, kind }: Transaction,
  column: 'id' | 'folded_name',
  value: number | string,
): Promise<Player | undefined> {
  const player = queries.selectFrom('players').selectAll().where(column, '=', value);
  return (kind === 'postgres' ? player.forUpdate() : player).executeTakeFirst();
}

/** Gives the locked player's id, or nothing if the name belongs to another key. */
export async function claimName(
  transaction: Transaction,
  name: string,
  keyHash: string,
): Promise<number | undefined> {
  const { queries } = transaction;
  const folded = foldName(name);
  const player = await lockPlayer(transaction, 'folded_name', folded);
  if (!player) {
    const created = await queries
      .insertInto('players')
      .values({ name, folded_name: folded, key_hash: keyHash })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    // Failing that, another server has just stored the name, perhaps for this same key.
    return created?.id ?? claimName(transaction, name, keyHash);
  }
  if (player.key_hash === null) {
    await queries.updateTable('players').set({ key_hash: keyHash }).where('id', '=', player.id).execute();
    return player.id;
  }
  return player.key_hash === keyHash ? player.id : undefined;
}

export async function releaseName({ queries }: Transaction, name: string): Promise<boolean> {
  const { numUpdatedRows } = await queries
    .updateTable('players')
    .set({ key_hash: null })
    .where('folded_name', '=', foldName(name))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The latest come first. */
export async function namesOf(queries: Queries, keyHash: string): Promise<string[]> {
  const players = await queries
    .selectFrom('players')
    .select('name')
    .where('key_hash', '=', keyHash)
    .orderBy('id', 'desc')
    .limit(MAX_NAMES_LISTED)
    .execute();
  return players.map(({ name }) => name);
}
