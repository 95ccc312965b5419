import { format, parse } from 'node:path';
import type { BotName } from '../../engine/bot.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { ticksIn } from '../../engine/time.ts';
import { BotRun } from '../../replay/bot-run.ts';
import { encodeReplay, isReplayFile } from '../../replay/file.ts';
import { listingOf } from '../catalogue.ts';
import { print, printJson, tell, UsageError } from '../output.ts';
import { Progress } from '../progress.ts';
import { lengthOf, runReport, runSentence } from '../run-report.ts';
import { chooseSetup, type SetupFlags } from '../setup.ts';
import { checkWritable, type OutputKind, writeOver } from '../write-over.ts';

interface SimFlags extends SetupFlags {
  readonly bot: BotName;
  readonly runs: number;
  readonly maxTicks?: number;
  readonly record?: string;
  readonly json?: boolean;
}

/** The same command gives the same runs. */
const USUAL_SEED = 1;
const USUAL_LIMIT = { ticks: ticksIn(30 * 60), turns: 2000 };
/** Between looks at the clock. A turn-based bot may think long about each. */
const STEPS_AT_ONCE = { ticks: 600, turns: 1 };
const REPLAY: OutputKind = { name: 'a replay', begins: isReplayFile };

export async function sim(gameId: string, flags: SimFlags): Promise<void> {
  const listing = listingOf(gameId);
  const { game, setup, notices } = await chooseSetup(listing, { ...flags, seed: flags.seed ?? USUAL_SEED });
  if (setup.seed + flags.runs - 1 > MAX_SEED) {
    throw new UsageError(`${flags.runs} runs from seed ${setup.seed} would pass the last seed, ${MAX_SEED}`);
  }
  if (flags.record !== undefined)
    await checkWritable(recordPath(flags.record, flags.runs, setup.seed), REPLAY);
  for (const notice of notices) tell(notice);

  const bots = await listing.bots();
  const limit = flags.maxTicks ?? USUAL_LIMIT[game.clock];
  const progress = new Progress();
  let wins = 0;
  for (let index = 0; index < flags.runs; index++) {
    const run = new BotRun(game, { ...setup, seed: setup.seed + index }, bots, flags.bot);
    await playOut(run, limit, () => progress.show(`Run ${index + 1} of ${flags.runs}: ${lengthOf(run)}`));
    progress.clear();
    if (flags.record !== undefined) {
      await writeOver(
        recordPath(flags.record, flags.runs, run.setup.seed),
        encodeReplay(run.toReplay()),
        REPLAY,
      );
    }
    if (flags.json) printJson(runReport(run));
    else print(runSentence(run));
    if (run.outcome === 'won') wins += 1;
  }
  if (!flags.json && flags.runs > 1) print(`The ${flags.bot} bot won ${wins} of ${flags.runs} runs.`);
}

/** Counts refused turns too, so that a bot with no legal move cannot go on for ever. */
async function playOut(run: BotRun, limit: number, between: () => Promise<void>): Promise<void> {
  const stride = STEPS_AT_ONCE[run.game.clock];
  for (let steps = 0; steps < limit && !run.isOver; steps += stride) {
    run.playOn(Math.min(stride, limit - steps));
    await between();
  }
}

/** Several runs each get a file, named for the seed. */
function recordPath(path: string, runs: number, seed: number): string {
  const { dir, name, ext } = parse(path);
  return runs === 1 ? path : format({ dir, name: `${name}-${seed}`, ext });
}
