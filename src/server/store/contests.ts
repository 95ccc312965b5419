import type { Queries } from './database.ts';
import { hashSetup } from './hashes.ts';
import type { Contest, ContestSummary } from './store.ts';
import type { Tables } from './tables.ts';

const SUMMARY = ['id', 'title', 'game', 'mode', 'closes_at'] as const;

function summaryFrom(row: Pick<Tables['contests'], (typeof SUMMARY)[number]>): ContestSummary {
  const { id, title, game, mode, closes_at } = row;
  return { id, title, game, mode, closesAt: new Date(closes_at) };
}

export async function createContest(queries: Queries, contest: Omit<Contest, 'mode'>): Promise<boolean> {
  const { id, title, game, setup, closesAt } = contest;
  const created = await queries
    .insertInto('contests')
    .values({
      id,
      title,
      game,
      mode: setup.mode,
      closes_at: closesAt.getTime(),
      setup_hash: hashSetup(game, setup),
      setup: JSON.stringify(setup),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return created.length > 0;
}

export async function listContests(
  queries: Queries,
  now: Date,
  closedLimit: number,
): Promise<ContestSummary[]> {
  const contests = queries.selectFrom('contests').select(SUMMARY);
  const open = contests.where('closes_at', '>', now.getTime()).orderBy('closes_at').orderBy('id');
  const closed = contests.where('closes_at', '<=', now.getTime()).orderBy('closes_at', 'desc').orderBy('id');
  const lists = await Promise.all([open.execute(), closed.limit(closedLimit).execute()]);
  return lists.flat().map(summaryFrom);
}

export async function findContest(queries: Queries, id: string): Promise<Contest | undefined> {
  const row = await queries.selectFrom('contests').selectAll().where('id', '=', id).executeTakeFirst();
  return row && { ...summaryFrom(row), setup: JSON.parse(row.setup) };
}

export async function closeContest(queries: Queries, id: string, now: Date): Promise<boolean> {
  await queries
    .updateTable('contests')
    .set({ closes_at: now.getTime() })
    .where('id', '=', id)
    .where('closes_at', '>', now.getTime())
    .execute();
  const found = await queries.selectFrom('contests').select('id').where('id', '=', id).execute();
  return found.length > 0;
}

export async function contestsOpenTo(queries: Queries, setupHash: string, now: Date): Promise<string[]> {
  const contests = await queries
    .selectFrom('contests')
    .select('id')
    .where('setup_hash', '=', setupHash)
    .where('closes_at', '>', now.getTime())
    .orderBy('id')
    .execute();
  return contests.map(({ id }) => id);
}

export async function enterContests(
  queries: Queries,
  run: number,
  contests: readonly string[],
): Promise<void> {
  if (contests.length === 0) return;
  await queries
    .insertInto('contest_runs')
    .values(contests.map((contest) => ({ run, contest })))
    .execute();
}

export async function contestsEnteredBy(queries: Queries, run: number): Promise<string[]> {
  const entered = await queries
    .selectFrom('contest_runs')
    .select('contest')
    .where('run', '=', run)
    .orderBy('contest')
    .execute();
  return entered.map(({ contest }) => contest);
}
