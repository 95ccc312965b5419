// How hard Last Stand is, told by how far its bots get.
import type { Bot, GameBots } from '../src/engine/bot.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/last-stand/bot/index.ts';
import { type LastStandTypes, lastStand } from '../src/games/last-stand/rules/game.ts';
import { IDLE } from '../src/games/last-stand/rules/input.ts';
import { STAGES } from '../src/games/last-stand/rules/stages.ts';
import type { ModeId } from '../src/games/last-stand/rules/state.ts';
import { Run } from '../src/replay/run.ts';
import { type Figure, median, tally } from './figure.ts';

const SEEDS = 100;
const SECONDS_PER_MINUTE = 60;
const LONGEST_RUN_TICKS = ticksIn(30 * SECONDS_PER_MINUTE);
/** A length is "about" its target within this share of it. */
const LENGTH_TOLERANCE = 0.25;

interface Ending {
  readonly ticks: number;
  readonly stagesCleared: number;
}

function standStill(): Bot<LastStandTypes> {
  const firing = { ...IDLE, fire: 1 };
  return { play: () => firing };
}

function playAll(mode: ModeId, createBot: GameBots<LastStandTypes>['expert']): Ending[] {
  return Array.from({ length: SEEDS }, (_, index) => {
    const setup = resolveSetup(lastStand, { mode, seed: index + 1 });
    const run = new Run(lastStand, setup);
    const bot = createBot(setup, 0);
    while (!run.isOver && run.ticks < LONGEST_RUN_TICKS) run.step([bot.play(lastStand.observe(run.state))]);
    const { level, phase } = run.state;
    return { ticks: run.ticks, stagesCleared: phase === 'cleared' ? level : level - 1 };
  });
}

function clearing(stage: number, endings: readonly Ending[]): Ending[] {
  return endings.filter(({ stagesCleared }) => stagesCleared >= stage);
}

function lasting(target: number, name: string, endings: readonly Ending[]): Figure {
  const minutes = median(endings.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / SECONDS_PER_MINUTE;
  const slack = target * LENGTH_TOLERANCE;
  return {
    name,
    value: `${minutes.toFixed(2)} min`,
    target: `${target - slack} to ${target + slack}`,
    met: Math.abs(minutes - target) <= slack,
  };
}

export async function measure(): Promise<Figure[]> {
  const expert = playAll('onslaught', bots.expert);
  const human = playAll('onslaught', bots.human);
  const still = playAll('onslaught', standStill);
  const survivors = STAGES.map((_, index) => clearing(index + 1, human).length);
  return [
    tally('The expert bot wins Onslaught', clearing(STAGES.length, expert).length, SEEDS, { least: 70 }),
    lasting(12, "The expert bot's median Onslaught", expert),
    tally('The human bot clears stage 1', clearing(1, human).length, SEEDS, { least: 75 }),
    tally('The human bot clears the last stage', clearing(STAGES.length, human).length, SEEDS, { most: 20 }),
    { name: 'The human bot clears each stage', value: survivors.join(', ') },
    tally('Standing still and firing clears stage 2', clearing(2, still).length, SEEDS, { most: 0 }),
    lasting(2, "The human bot's median Classic", playAll('classic', bots.human)),
  ];
}
