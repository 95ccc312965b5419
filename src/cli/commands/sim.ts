import { availableParallelism } from 'node:os';
import { format, parse } from 'node:path';
import { MAX_SEED } from '../../engine/random.ts';
import { modeOf } from '../../engine/setup.ts';
import { isReplayFile } from '../../replay/file.ts';
import { listingOf } from '../catalogue.ts';
import { untilInterrupted } from '../interruption.ts';
import { outputDrained, print, printJson, tell, UsageError } from '../output.ts';
import { chooseSetup, type SetupFlags } from '../setup.ts';
import { chooseBot, titleOf, usualMaxTicks } from '../sim/choice.ts';
import { playSeries } from '../sim/series.ts';
import { Summary } from '../sim/summary.ts';
import { checkWritable, type OutputKind, writeOver } from '../write-over.ts';

interface SimFlags extends SetupFlags {
  readonly bot: string;
  readonly runs: number;
  readonly jobs?: number;
  readonly maxTicks?: number;
  readonly record?: string;
  readonly json?: boolean;
}

/** The same command gives the same runs. */
const USUAL_SEED = 1;
const REPLAY: OutputKind = { name: 'a replay', begins: isReplayFile };

export async function sim(gameId: string, flags: SimFlags): Promise<void> {
  const { runs, record, json, jobs = availableParallelism() } = flags;
  const listing = listingOf(gameId);
  const bot = chooseBot(flags.bot);
  const { game, setup, notices } = await chooseSetup(listing, { ...flags, seed: flags.seed ?? USUAL_SEED });
  if (setup.seed + runs - 1 > MAX_SEED) {
    throw new UsageError(`${runs} runs from seed ${setup.seed} would pass the last seed, ${MAX_SEED}`);
  }
  if (record !== undefined) await checkWritable(recordPath(record, runs, setup.seed), REPLAY);
  for (const notice of notices) tell(notice);

  const maxTicks = flags.maxTicks ?? usualMaxTicks(game);
  const series = { gameId: listing.id, setup, bot, maxTicks, isRecorded: record !== undefined };
  const summary = new Summary(titleOf(bot), modeOf(game, setup.mode).ranking);
  await untilInterrupted(async (signal) => {
    for await (const { report, sentence, replay } of playSeries(game, series, { runs, jobs, signal })) {
      if (record !== undefined && replay)
        await writeOver(recordPath(record, runs, report.seed), replay, REPLAY);
      if (json) printJson(report);
      else print(sentence);
      summary.add(report);
      await outputDrained();
    }
    if (runs === 1) return;
    if (json) tell(summary.text());
    else print(summary.text());
  });
}

/** Several runs each get a file, named for the seed. */
function recordPath(path: string, runs: number, seed: number): string {
  const { dir, name, ext } = parse(path);
  return runs === 1 ? path : format({ dir, name: `${name}-${seed}`, ext });
}
