// Brick Breaker without a screen: how hard Campaign and Endless are for its bots.
import type { BotName } from '../src/engine/bot.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/bricks/bot/index.ts';
import { CAMPAIGN } from '../src/games/bricks/rules/campaign/index.ts';
import { DEFAULT_CONFIG } from '../src/games/bricks/rules/config.ts';
import { type BricksTypes, bricks } from '../src/games/bricks/rules/game.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { type Figure, mean, median, tally } from './figure.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const LEAST_WINS = 0.7 * SEEDS.length;
const LONGEST_RUN_TICKS = ticksIn(60 * 60);
const LONGEST_STAGE_TICKS = ticksIn(10 * 60);
/** A stage is timed with lives to spare, so that every try reaches its end. */
const MANY_LIVES = { config: { ...DEFAULT_CONFIG, max_lives: 50 } };
/** About a minute for a level, and a minute or two for a boss. */
const FAIR_SECONDS = { level: { least: 30, most: 90 }, boss: { least: 45, most: 135 } };

type Runs = readonly BotRun<BricksTypes>[];

interface Try {
  readonly ticks: number;
  readonly livesLost: number;
}

function playAll(mode: string, bot: BotName): Runs {
  return SEEDS.map((seed) =>
    new BotRun(bricks, resolveSetup(bricks, { mode, seed }), bots, bot).playOn(LONGEST_RUN_TICKS),
  );
}

function tryStage(stage: number, seed: number): Try {
  const setup = resolveSetup(bricks, { mode: 'campaign', seed, options: { stage }, content: MANY_LIVES });
  const run = new BotRun(bricks, setup, bots, 'human');
  let livesLost = 0;
  while (!run.isOver && run.state.phase !== 'cleared' && run.ticks < LONGEST_STAGE_TICKS) {
    run.playStep();
    livesLost += run.events.filter(({ type }) => type === 'life-lost').length;
  }
  return { ticks: run.ticks, livesLost };
}

function medianSeconds(runs: readonly { ticks: number }[]): number {
  return Math.round(median(runs.map(({ ticks }) => ticks)) / TICKS_PER_SECOND);
}

function stageFigures(wholeRuns: Runs): Figure[] {
  return CAMPAIGN.map(({ name, boss }, index) => {
    const tries = SEEDS.map((seed) => tryStage(index + 1, seed));
    const seconds = medianSeconds(tries);
    const lives = mean(tries.map(({ livesLost }) => livesLost)).toFixed(1);
    const reached = wholeRuns.filter((run) => run.state.level >= index).length;
    const { least, most } = FAIR_SECONDS[boss ? 'boss' : 'level'];
    return {
      name: `  ${index + 1}. ${name}`,
      value: `${seconds} s, ${lives} lives; reached on ${reached} seeds`,
      target: `${least} to ${most} s`,
      met: seconds >= least && seconds <= most,
    };
  });
}

function endlessFigures(bot: BotName): Figure[] {
  const runs = playAll('endless', bot);
  const ended = runs.filter((run) => run.isOver).length;
  const longest = Math.round(Math.max(...runs.map((run) => run.ticks)) / TICKS_PER_SECOND);
  return [
    tally(`Endless ends for the ${bot} bot`, ended, SEEDS.length, { least: SEEDS.length }),
    { name: '  Its median run, and its longest', value: `${medianSeconds(runs)} s, ${longest} s` },
  ];
}

function winsIn(runs: Runs): number {
  return runs.filter((run) => run.outcome === 'won').length;
}

export async function measure(): Promise<Figure[]> {
  const expert = playAll('campaign', 'expert');
  const human = playAll('campaign', 'human');
  return [
    tally('The expert bot wins Campaign', winsIn(expert), SEEDS.length, { least: LEAST_WINS }),
    { name: '  Its median run', value: `${medianSeconds(expert)} s` },
    tally('The human bot wins Campaign', winsIn(human), SEEDS.length, { most: SEEDS.length / 2 }),
    ...stageFigures(human),
    ...endlessFigures('expert'),
    ...endlessFigures('human'),
  ];
}
