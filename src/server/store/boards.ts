import { type SelectQueryBuilder, sql } from 'kysely';
import { foldName } from '../../replay/player-name.ts';
import { boardKey, type Scope } from './board-keys.ts';
import { writeCursor } from './cursor.ts';
import type { Queries } from './database.ts';
import type { Entry, Page, Place } from './store.ts';
import type { Tables } from './tables.ts';

interface Row extends Place {
  readonly name: string;
  readonly id: string;
  readonly score: number;
  readonly result: number;
  readonly is_bot: number;
  readonly received_at: number;
}

function rowsOf(
  queries: Queries,
  scope: Scope,
): SelectQueryBuilder<Tables, 'bests' | 'runs' | 'players', Row> {
  return queries
    .selectFrom('bests')
    .innerJoin('runs', 'runs.number', 'bests.run')
    .innerJoin('players', 'players.id', 'bests.player')
    .select(['bests.standing', 'bests.run', 'name', 'runs.id', 'score', 'result', 'is_bot', 'received_at'])
    .where('board', '=', boardKey(scope));
}

function entryFrom({ name, score, result, is_bot, id, received_at }: Row, rank: number): Entry {
  return { rank, name, score, result, bot: is_bot === 1, id, date: new Date(received_at).toISOString() };
}

/** Counted from the index alone. A stored rank would have to change for all below each new best. */
export async function rankAt(queries: Queries, scope: Scope, { standing, run }: Place): Promise<number> {
  const { ahead } = await queries
    .selectFrom('bests')
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where('board', '=', boardKey(scope))
    .where(sql<boolean>`(standing, run) < (${standing}, ${run})`)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

function readRows(queries: Queries, scope: Scope, limit: number, after?: Place): Promise<Row[]> {
  const rows = rowsOf(queries, scope).orderBy('bests.standing').orderBy('bests.run').limit(limit);
  if (!after) return rows.execute();
  return rows.where(sql<boolean>`(bests.standing, bests.run) > (${after.standing}, ${after.run})`).execute();
}

export async function readPage(queries: Queries, scope: Scope, limit: number, after?: Place): Promise<Page> {
  // One row more tells whether there is another page.
  const rows = await readRows(queries, scope, limit + 1, after);
  const shown = rows.slice(0, limit);
  const [first] = shown;
  const last = shown.at(-1);
  // A cursor carries no rank, since others may have come in above it.
  const firstRank = after && first ? await rankAt(queries, scope, first) : 1;
  return {
    entries: shown.map((row, index) => entryFrom(row, firstRank + index)),
    next: last && rows.length > limit ? writeCursor(last) : null,
  };
}

/** In one statement, so that it is the board of one moment. */
export async function readWholeBoard(queries: Queries, scope: Scope): Promise<Entry[]> {
  const rows = await readRows(queries, scope, Number.MAX_SAFE_INTEGER);
  return rows.map((row, index) => entryFrom(row, index + 1));
}

export async function readEntry(queries: Queries, scope: Scope, name: string): Promise<Entry | undefined> {
  const row = await rowsOf(queries, scope).where('folded_name', '=', foldName(name)).executeTakeFirst();
  return row && entryFrom(row, await rankAt(queries, scope, row));
}
