// Brick Breaker without a screen: how hard Classic is for its bots, and how fast its replays verify.
import type { BotName } from '../src/engine/bot.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/bricks/bot/index.ts';
import { type BricksTypes, bricks } from '../src/games/bricks/rules/game.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { decodeReplay, encodeReplay } from '../src/replay/file.ts';
import { verify } from '../src/replay/playback.ts';
import { type Figure, median, tally } from './figure.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';

const SEEDS = 100;
const LONGEST_RUN_TICKS = ticksIn(30 * 60);
const VERIFY_ROUNDS = 5;
const TARGET_TICKS_A_SECOND = 1_000_000;

type Runs = readonly BotRun<BricksTypes>[];

function playAll(bot: BotName): Runs {
  return Array.from({ length: SEEDS }, (_, index) =>
    new BotRun(bricks, resolveSetup(bricks, { seed: index + 1 }), bots, bot).playOn(LONGEST_RUN_TICKS),
  );
}

function winsOf(runs: Runs): Runs {
  return runs.filter((run) => run.outcome === 'won');
}

function lengthOf(name: string, runs: Runs): Figure {
  return { name, value: `${Math.round(median(runs.map((run) => run.ticks)) / TICKS_PER_SECOND)} s` };
}

/** From a replay's bytes to its verdict. Processor time counts every thread, so this is one core's worth. */
function verifyingSpeed(runs: Runs): Figure {
  const files = runs.map((run) => encodeReplay(run.toReplay()));
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  const rates = Array.from({ length: VERIFY_ROUNDS }, () => {
    const spent = microsecondsOf(() => {
      for (const file of files) verify(bricks, decodeReplay(file));
    });
    return (ticks * MICROSECONDS_PER_SECOND) / spent;
  });
  const rate = Math.round(median(rates));
  return {
    name: "Verifying the expert's replays",
    value: `${rate.toLocaleString('en')} ticks a second`,
    target: `at least ${TARGET_TICKS_A_SECOND.toLocaleString('en')}`,
    met: rate >= TARGET_TICKS_A_SECOND,
  };
}

export async function measure(): Promise<Figure[]> {
  const expert = playAll('expert');
  const human = playAll('human');
  const pastLevelOne = human.filter((run) => run.state.level > 0);
  return [
    tally('The expert bot wins Classic', winsOf(expert).length, SEEDS, { least: 90 }),
    lengthOf("The expert bot's median run", expert),
    tally('The human bot clears level 1', pastLevelOne.length, SEEDS, { least: 75 }),
    tally('The human bot wins Classic', winsOf(human).length, SEEDS, { least: 5, most: 60 }),
    lengthOf("The human bot's median run", human),
    verifyingSpeed(expert),
  ];
}
