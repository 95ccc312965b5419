import { Hono } from 'hono';
import { REPLAY_EXTENSION } from '../../replay/file.ts';
import { NAME_TAKEN } from '../../replay/player-name.ts';
import { Denial, refusingWith } from '../denial.ts';
import type { Exchange, Services } from '../exchange.ts';
import type { Rejection } from '../store/store.ts';
import { NO_CONTEST, signed } from '../verify/examine.ts';
import { Referee } from '../verify/referee.ts';
import { expectName, keyHashOf } from './player.ts';
import { Query } from './query.ts';

const RUN_ID = /^[0-9a-f]{32}$/;
const QUOTA_RETRY_SECONDS = 3600;
/** Fetching a large replay counts as one more request for each so many bytes. */
const BYTES_A_REQUEST = 16_384;

const REJECTIONS: Readonly<Record<Rejection, ConstructorParameters<typeof Denial>>> = {
  'name-taken': [409, NAME_TAKEN],
  'run-taken': [409, 'another player has already sent this run'],
  'run-removed': [422, 'this run was removed from the leaderboard'],
  'no-contest': [422, NO_CONTEST],
  'quota-full': [503, 'the leaderboard has no room for more runs', QUOTA_RETRY_SECONDS],
};

export function runRoutes(services: Services): Hono<Exchange> {
  const { store, uploads, allowances, now } = services;
  const referee = new Referee(services);

  return new Hono<Exchange>()
    .post('/runs', async (context) => {
      const { network } = context.var;
      const keyHash = keyHashOf(context.req);
      const name = await refusingWith(422, () => expectName(new Query(context.req).text('name')));
      const file = await uploads.receive(context.env.incoming, network);
      // Taken before verifying, so that a queue cannot make a run late for its contest or its day.
      const receivedAt = now();
      const run = signed(await referee.judge(file, network), keyHash);
      const receipt = await store.submit({ run, name, keyHash, receivedAt });
      if (!('rank' in receipt)) throw new Denial(...REJECTIONS[receipt.outcome]);
      const { id, score, result } = run;
      return context.json(
        { id, score, result, rank: receipt.rank, contests: receipt.contests },
        receipt.outcome === 'stored' ? 201 : 200,
      );
    })
    .get('/runs/:id', async (context) => {
      const id = context.req.param('id');
      const file = RUN_ID.test(id) ? await store.replayOf(id) : undefined;
      if (file === undefined) throw new Denial(404, 'there is no such run');
      allowances.requests.charge(context.var.network, Math.floor(file.length / BYTES_A_REQUEST));
      return context.body(file, 200, {
        'Content-Type': 'application/octet-stream',
        'Content-Disposition': `attachment; filename="${id}${REPLAY_EXTENSION}"`,
      });
    });
}
