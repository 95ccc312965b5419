import { formatMoment } from '../../cabinet/format.ts';
import { shortSeed } from '../../cabinet/seed.ts';
import type { Game, Setup } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { encodeReplay } from '../../replay/file.ts';
import { Run } from '../../replay/run.ts';
import type { Contest, Store } from '../../server/store/store.ts';
import { MOST_UPLOAD_BYTES } from '../../server/uploads.ts';
import { listingOf } from '../catalogue.ts';
import { readClosingTime } from '../operator/closing-time.ts';
import { contestFields, linkTo } from '../operator/contest-list.ts';
import { idsFor } from '../operator/contest-names.ts';
import { type OperatorFlags, withAnyStore } from '../operator/database.ts';
import { refuseUnranked } from '../operator/ranked.ts';
import { print, printJson, tell } from '../output.ts';
import { chooseSetup, type SetupFlags } from '../setup.ts';

interface CreateFlags extends OperatorFlags, SetupFlags {
  readonly closes: string;
  readonly title?: string;
  readonly id?: string;
}

const MOST_SETUP_BYTES = MOST_UPLOAD_BYTES / 2;

export async function createContest(gameId: string, flags: CreateFlags): Promise<void> {
  const listing = listingOf(gameId);
  const now = new Date();
  const closesAt = readClosingTime(flags.closes, now);
  const { game, setup, notices } = await chooseSetup(listing, { ...flags, seed: flags.seed ?? shortSeed() });
  refuseUnranked(game, setup);
  refuseOversized(game, setup);
  for (const notice of notices) tell(notice);

  const title = flags.title ?? `${listing.name} contest`;
  const ids = flags.id === undefined ? idsFor(flags.title ?? game.id, game.id) : [flags.id];
  const draft = { title, game: game.id, mode: setup.mode, closesAt, setup };
  const contest = await withAnyStore(flags, (store) => addUnderFreeId(store, draft, ids));
  if (flags.json) {
    printJson({ ...contestFields(contest, now), seed: setup.seed });
    return;
  }
  print(`Made ${contest.id}: ${title} (${listing.name}, ${setup.mode}, seed ${setup.seed})`);
  print(`It closes at ${formatMoment(closesAt)}, by this computer's clock.`);
  print(linkTo(contest));
  if (!process.env.PENTACADE_PAGE)
    tell(
      "For another port, or a link that other computers can open, set PENTACADE_PAGE to the server's address.",
    );
}

/** Every replay carries the contest's levels, and must still have room for its inputs. */
function refuseOversized(game: Game, setup: Setup): void {
  if (encodeReplay(new Run(game, setup).toReplay()).length <= MOST_SETUP_BYTES) return;
  throw new Refusal(
    'these levels would make replays too large for the server to take; use fewer or smaller ones',
  );
}

async function addUnderFreeId(
  store: Store,
  draft: Omit<Contest, 'id'>,
  ids: Iterable<string>,
): Promise<Contest> {
  for (const id of ids) {
    const contest = { ...draft, id };
    if (await store.createContest(contest)) return contest;
  }
  throw new Refusal('another contest has that --id; "pentacade contest list" shows them all');
}
