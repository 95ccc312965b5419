import { currentFolder } from '../../terminal/disk.ts';
import { runTerminal } from '../../terminal/index.ts';
import { listingOf } from '../catalogue.ts';
import { needTerminalToPlay, UsageError } from '../output.ts';
import type { SetupFlags } from '../setup.ts';

interface PlayFlags extends SetupFlags {
  readonly server?: string;
  readonly bot?: string;
  readonly maxTicks?: number;
}

export async function play(gameId: string, { server, ...flags }: PlayFlags): Promise<void> {
  const { bot } = flags;
  if (bot !== undefined) return (await import('./play-bot.ts')).playBot(gameId, { ...flags, bot });
  if (flags.maxTicks !== undefined) throw new UsageError('--max-ticks needs --bot');
  const listing = listingOf(gameId);
  // Without flags the cabinet chooses: it resumes a saved run, or looks in this folder itself.
  const chosen =
    Object.keys(flags).length > 0
      ? await (await import('../setup.ts')).chooseSetup(listing, flags, currentFolder())
      : undefined;
  needTerminalToPlay();
  await runTerminal({ gameId: listing.id, ...chosen }, server);
}
