// Brick Breaker without a screen: how hard Classic is for its bots.
import type { BotName } from '../src/engine/bot.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/bricks/bot/index.ts';
import { type BricksTypes, bricks } from '../src/games/bricks/rules/game.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { type Figure, median, tally } from './figure.ts';

const SEEDS = 100;
const LONGEST_RUN_TICKS = ticksIn(30 * 60);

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
  ];
}
