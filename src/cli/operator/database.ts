import { Refusal } from '../../engine/refusal.ts';
import { openStore } from '../../server/store/open.ts';
import { sqliteFileIn } from '../../server/store/sqlite.ts';
import type { Store, StoreOptions } from '../../server/store/store.ts';
import { hasLeaderboard } from '../../server/store/upkeep.ts';
import { tell } from '../output.ts';
import { storeOptionsOf } from '../store-options.ts';

export interface OperatorFlags {
  readonly db?: string;
  readonly json?: boolean;
}

type Work<Result> = (store: Store) => Promise<Result>;

/** A database's address is never shown, since it may hold a password. */
function placeOf({ folder, url }: StoreOptions): string {
  return url === undefined ? sqliteFileIn(folder) : 'that PostgreSQL database';
}

/** Opening a store would make one, and a forgotten `--db` would then look like an empty leaderboard. */
export async function findLeaderboard(flags: OperatorFlags): Promise<StoreOptions> {
  const options = storeOptionsOf(flags);
  if (await hasLeaderboard(options)) return options;
  throw new Refusal(
    `there is no leaderboard in ${placeOf(options)}; use the same --db, PENTACADE_DB or PENTACADE_HOME as the server`,
  );
}

export async function withStore<Result>(flags: OperatorFlags, work: Work<Result>): Promise<Result> {
  return closeAfter(await openStore(await findLeaderboard(flags)), work);
}

/** For a command that may come before the first server has run. */
export async function withAnyStore<Result>(flags: OperatorFlags, work: Work<Result>): Promise<Result> {
  const options = storeOptionsOf(flags);
  const isNew = !(await hasLeaderboard(options));
  const store = await openStore(options);
  if (isNew) tell(`Started a new leaderboard in ${placeOf(options)}.`);
  return closeAfter(store, work);
}

function closeAfter<Result>(store: Store, work: Work<Result>): Promise<Result> {
  return work(store).finally(() => store.close());
}
