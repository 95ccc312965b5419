// Keeps the table of bests true. The caller holds the player's lock.
import { sql } from 'kysely';
import { boardKey, type Scope } from './board-keys.ts';
import type { Queries } from './database.ts';
import type { Place } from './store.ts';

/** A run that only equals a best leaves it standing, since ties go to the earlier. */
export async function offerBest(
  queries: Queries,
  player: number,
  scopes: readonly Scope[],
  { standing, run }: Place,
): Promise<void> {
  await queries
    .insertInto('bests')
    .values(scopes.map((scope) => ({ player, board: boardKey(scope), standing, run })))
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board'])
        .doUpdateSet({ standing: sql`excluded.standing`, run: sql`excluded.run` })
        .where(sql<boolean>`excluded.standing < bests.standing`),
    )
    .execute();
}

export function bestOf(queries: Queries, player: number, scope: Scope): Promise<Place | undefined> {
  return queries
    .selectFrom('bests')
    .select(['standing', 'run'])
    .where('player', '=', player)
    .where('board', '=', boardKey(scope))
    .executeTakeFirst();
}

function searchRuns(queries: Queries, player: number, scope: Scope): Promise<Place | undefined> {
  const { division, contest, day, seed, hidesBots } = scope;
  let runs = queries.selectFrom('runs').select(['standing', 'number as run']).where('player', '=', player);
  if (division !== undefined) runs = runs.where('division', '=', division);
  if (day !== undefined) runs = runs.where('day', '=', day);
  if (seed !== undefined) runs = runs.where('seed', '=', seed);
  if (hidesBots) runs = runs.where('is_bot', '=', 0);
  if (contest !== undefined) {
    runs = runs.innerJoin('contest_runs', (join) =>
      join.onRef('contest_runs.run', '=', 'runs.number').on('contest_runs.contest', '=', contest),
    );
  }
  return runs.orderBy('standing').orderBy('number').limit(1).executeTakeFirst();
}

/** Wherever a run that is no longer the player's was their best, their next best takes over. */
export async function replaceBest(
  queries: Queries,
  player: number,
  scopes: readonly Scope[],
  removedRun: number,
): Promise<void> {
  const vacated = await queries
    .deleteFrom('bests')
    .where('player', '=', player)
    .where('board', 'in', scopes.map(boardKey))
    .where('run', '=', removedRun)
    .returning('board')
    .execute();
  for (const scope of scopes) {
    if (!vacated.some(({ board }) => board === boardKey(scope))) continue;
    const next = await searchRuns(queries, player, scope);
    if (next) await offerBest(queries, player, [scope], next);
  }
}
