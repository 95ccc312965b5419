import { formatMoment } from '../../cabinet/format.ts';
import type { ContestSummary } from '../../server/store/store.ts';
import { pageAddress } from '../../terminal/page-address.ts';
import { table } from './table.ts';

export function linkTo({ id }: ContestSummary): string {
  return `${pageAddress()}#/contest=${id}`;
}

export function isOpen({ closesAt }: ContestSummary, now: Date): boolean {
  return closesAt > now;
}

/** As the server lists a contest, with its link. */
export function contestFields(contest: ContestSummary, now: Date): object {
  const { id, title, game, mode, closesAt } = contest;
  return {
    id,
    title,
    game,
    mode,
    closes: closesAt.toISOString(),
    open: isOpen(contest, now),
    link: linkTo(contest),
  };
}

export function contestTable(contests: readonly ContestSummary[], now: Date): string {
  const rows = contests.map((contest) => [
    contest.id,
    contest.game,
    contest.mode,
    isOpen(contest, now) ? 'open' : 'closed',
    formatMoment(contest.closesAt),
    contest.title,
  ]);
  return table(['Id', 'Game', 'Mode', 'State', 'Closes', 'Title'], rows);
}
