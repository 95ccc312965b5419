import { boardName, mainBoard } from '../../cabinet/boards.ts';
import { modeOf } from '../../engine/setup.ts';
import { divisionOf } from '../../server/division.ts';
import type { DivisionBoard, Entry, Store } from '../../server/store/store.ts';
import { listingOf } from '../catalogue.ts';
import { type OperatorFlags, withStore } from '../operator/database.ts';
import { listEntries } from '../operator/entry-list.ts';
import { refuseUnranked } from '../operator/ranked.ts';
import { tell, UsageError } from '../output.ts';
import { chooseSetup, type SetupFlags } from '../setup.ts';

interface ShowFlags extends OperatorFlags, Pick<SetupFlags, 'mode' | 'seed' | 'option'> {
  readonly rules?: number;
  readonly day?: string;
  readonly name?: string;
  readonly hideBots?: boolean;
  readonly limit: number;
}

export async function showBoard(gameId: string, flags: ShowFlags): Promise<void> {
  const { seed, day, name, limit } = flags;
  const listing = listingOf(gameId);
  const { game, setup } = await chooseSetup(listing, flags);
  const mode = modeOf(game, setup.mode);
  if (mode.ranking.isBySeed && seed === undefined) {
    throw new UsageError(`the ${mode.id} mode has a board for each seed: name one with --seed`);
  }
  refuseUnranked(game, setup);
  const version = flags.rules ?? mode.version;
  if (version > mode.version)
    throw new UsageError(`the ${mode.id} mode's latest rules are version ${mode.version}`);
  const division = divisionOf(game.id, mode, { ...setup, version });
  const board = { division, seed, day, hidesBots: flags.hideBots };
  const entries = await withStore(flags, (store) => entriesOf(store, board, flags));

  const { modes } = await listing.cartridge();
  const title = [
    `${listing.name}: ${boardName({ ...mainBoard(mode), ...division, seed }, mode, modes[mode.id])}`,
    day,
    name,
  ];
  listEntries(
    title.filter((part) => part !== undefined).join(', '),
    entries.slice(0, limit),
    mode.ranking,
    flags.json,
  );
  if (entries.length > limit) tell('There are more: raise --limit, or find a player with --name.');
}

/** One past the limit, to tell whether there are more. */
async function entriesOf(store: Store, board: DivisionBoard, flags: ShowFlags): Promise<readonly Entry[]> {
  if (flags.name === undefined) return (await store.page(board, flags.limit + 1)).entries;
  const entry = await store.entryOf(board, flags.name);
  return entry ? [entry] : [];
}
