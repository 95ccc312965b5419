import { bestOf, offerBest } from './bests.ts';
import { type Scope, scopesOf } from './board-keys.ts';
import { rankAt } from './boards.ts';
import { contestsEnteredBy, contestsOpenTo, enterContests } from './contests.ts';
import type { Database, Queries, Transaction } from './database.ts';
import { claimName } from './players.ts';
import { countBytes, hasRoom } from './quota.ts';
import { findRun, insertRun, rowFor, type StoredRun } from './runs.ts';
import type { Place, Receipt, Rejection, Submission } from './store.ts';

/** Thrown, so that the transaction is undone and the name is not claimed. */
class Rejected extends Error {
  readonly outcome: Rejection;

  constructor(outcome: Rejection) {
    super(outcome);
    this.outcome = outcome;
  }
}

interface Accepted {
  readonly outcome: 'stored' | 'already-yours';
  readonly player: number;
  readonly scope: Scope;
  readonly contests: readonly string[];
  readonly place: Place;
}

/** The same key may have sent it under another of its names. It stays with that one. */
async function judgeRepeat(queries: Queries, earlier: StoredRun, keyHash: string): Promise<Accepted> {
  if (earlier.player === null) throw new Rejected('run-removed');
  if (earlier.key_hash !== keyHash) throw new Rejected('run-taken');
  const contests = await contestsEnteredBy(queries, earlier.run);
  const [scope] = scopesOf(earlier, contests);
  // Only a removal, since the run was read, leaves it with no board.
  if (!scope) throw new Rejected('run-removed');
  return { outcome: 'already-yours', player: earlier.player, scope, contests, place: earlier };
}

async function record(
  transaction: Transaction,
  submission: Submission,
  quotaBytes?: number,
): Promise<Accepted> {
  const { queries } = transaction;
  const { run, name, keyHash, receivedAt } = submission;
  const player = await claimName(transaction, name, keyHash);
  if (player === undefined) throw new Rejected('name-taken');
  const earlier = await findRun(queries, run.id);
  if (earlier) return judgeRepeat(queries, earlier, keyHash);

  const row = rowFor(submission, player);
  const contests = await contestsOpenTo(queries, run.setupHash, receivedAt);
  const scopes = scopesOf(row, contests);
  const [scope] = scopes;
  if (!scope) throw new Rejected('no-contest');
  if (!(await hasRoom(queries, row.bytes, quotaBytes))) throw new Rejected('quota-full');

  const number = await insertRun(queries, row);
  // Another server got there first, so this time it is found as a repeat.
  if (number === undefined) return record(transaction, submission, quotaBytes);
  const place = { standing: row.standing, run: number };
  await enterContests(queries, number, contests);
  await offerBest(queries, player, scopes, place);
  await countBytes(queries, player, row.bytes);
  return { outcome: 'stored', player, scope, contests, place };
}

export async function submit(
  database: Database,
  submission: Submission,
  quotaBytes?: number,
): Promise<Receipt> {
  try {
    const accepted = await database.write((transaction) => record(transaction, submission, quotaBytes));
    const { outcome, player, scope, place } = accepted;
    // Ranking is the slowest step, so it waits until no lock is held.
    const rankIn = async (board: Scope): Promise<number> =>
      rankAt(database.reader, board, (await bestOf(database.reader, player, board)) ?? place);
    const rank = await rankIn(scope);
    const contests = await Promise.all(
      accepted.contests.map(async (id) => ({ id, rank: await rankIn({ contest: id }) })),
    );
    return contests.length > 0 ? { outcome, rank, contests } : { outcome, rank };
  } catch (error) {
    if (error instanceof Rejected) return { outcome: error.outcome };
    throw error;
  }
}
