import { Refusal } from '../../engine/refusal.ts';
import { currentFolder } from '../../terminal/disk.ts';
import { runTerminal } from '../../terminal/index.ts';
import { listingOf } from '../catalogue.ts';
import { hasTerminal } from '../output.ts';
import type { SetupFlags } from '../setup.ts';

export async function play(gameId: string, flags: SetupFlags): Promise<void> {
  const listing = listingOf(gameId);
  // Without flags the cabinet chooses: it resumes a saved run, or looks in this folder itself.
  const chosen =
    Object.keys(flags).length > 0
      ? await (await import('../setup.ts')).chooseSetup(listing, flags, currentFolder())
      : undefined;
  if (!hasTerminal()) {
    throw new Refusal('play needs a terminal; try "pentacade serve" for the browser, or "pentacade sim"');
  }
  await runTerminal({ gameId: listing.id, setup: chosen?.setup, notices: chosen?.notices ?? [] });
}
