import { currentFolder } from '../../terminal/disk.ts';
import { runTerminal } from '../../terminal/index.ts';
import { listingOf } from '../catalogue.ts';
import { untilInterrupted } from '../interruption.ts';
import { needTerminalToPlay } from '../output.ts';
import { chooseSetup, type SetupFlags } from '../setup.ts';
import { chooseBot, usualMaxTicks } from '../sim/choice.ts';
import { playSeries } from '../sim/series.ts';

interface PlayBotFlags extends SetupFlags {
  readonly bot: string;
  readonly maxTicks?: number;
}

/** The bot plays first, and its replay is shown, so it may think for as long as it likes. */
export async function playBot(gameId: string, flags: PlayBotFlags): Promise<void> {
  const listing = listingOf(gameId);
  const bot = chooseBot(flags.bot);
  const { game, setup, notices } = await chooseSetup(listing, flags, currentFolder());
  needTerminalToPlay();
  const maxTicks = flags.maxTicks ?? usualMaxTicks(game);
  const series = { gameId: listing.id, setup, bot, maxTicks, isRecorded: true };
  const replay = await untilInterrupted(async (signal) => {
    for await (const played of playSeries(game, series, { runs: 1, jobs: 1, signal })) return played.replay;
    return undefined;
  });
  if (replay) await runTerminal({ gameId: listing.id, replay, notices });
}
