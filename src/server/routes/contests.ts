import { Hono } from 'hono';
import { Denial } from '../denial.ts';
import type { Exchange, Services } from '../exchange.ts';
import type { Contest, ContestSummary } from '../store/store.ts';
import { boardPage } from './board-page.ts';
import { Query } from './query.ts';

const CONTEST_ID = /^[a-z0-9-]+$/;
const CLOSED_CONTESTS_LISTED = 5;

interface Listed extends Omit<ContestSummary, 'closesAt'> {
  readonly closes: string;
  readonly open: boolean;
}

function listed({ id, title, game, mode, closesAt }: ContestSummary, now: Date): Listed {
  return { id, title, game, mode, closes: closesAt.toISOString(), open: now < closesAt };
}

export function contestRoutes({ store, now }: Services): Hono<Exchange> {
  async function contestOf(id: string): Promise<Contest> {
    const contest = CONTEST_ID.test(id) ? await store.findContest(id) : undefined;
    if (contest === undefined) throw new Denial(404, 'there is no such contest');
    return contest;
  }

  return new Hono<Exchange>()
    .get('/contests', async (context) => {
      const asked = now();
      const contests = await store.listContests(asked, CLOSED_CONTESTS_LISTED);
      return context.json({ contests: contests.map((contest) => listed(contest, asked)) });
    })
    .get('/contests/:id', async (context) => {
      const contest = await contestOf(context.req.param('id'));
      return context.json({ ...listed(contest, now()), setup: contest.setup });
    })
    .get('/contests/:id/board', async (context) => {
      const { id } = await contestOf(context.req.param('id'));
      return context.json(await boardPage(store, { contest: id }, new Query(context.req)));
    });
}
