// The maze without a screen: how fast replays are verified, and whether a tick's cost grows with the maze.
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/maze/bot/index.ts';
import { maze } from '../src/games/maze/rules/game.ts';
import { IDLE } from '../src/games/maze/rules/input.ts';
import type { Plan } from '../src/games/maze/rules/plans/plan.ts';
import { WAYS } from '../src/games/maze/rules/ways.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { verify } from '../src/replay/playback.ts';
import { type Figure, median } from './figure.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';

const SEEDS = 8;
const ROUNDS = 9;
const LONGEST_RUN_TICKS = ticksIn(20 * 60);

const SMALL_SIDE = 51;
const LARGEST_SIDE = 513;
const LAP_TICKS = ticksIn(30 * 60);
const LEG_TICKS = ticksIn(4);
/** The student runs round a square, past one professor of each kind. */
const LAP = WAYS.map((way) => [{ ...IDLE, way }]);

const TARGET_TICKS_A_SECOND = 1_000_000;
const TARGET_AREA_COST = 1.5;

function ignore(): void {}

/** Verifying also builds every floor, so that is part of the figure. */
function verifyingSpeed(mode: string): Figure {
  const replays = Array.from({ length: SEEDS }, (_, seed) =>
    new BotRun(maze, resolveSetup(maze, { mode, seed }), bots, 'expert').playOn(LONGEST_RUN_TICKS).toReplay(),
  );
  const ticks = replays.reduce((sum, replay) => sum + replay.ticks, 0);
  const verifyAll = (): void => {
    for (const replay of replays) verify(maze, replay);
  };
  const time = median(Array.from({ length: ROUNDS }, () => microsecondsOf(verifyAll)));
  const rate = Math.round((ticks * MICROSECONDS_PER_SECOND) / time);
  return {
    name: `Verifying the expert bot's ${mode} replays`,
    value: `${rate.toLocaleString('en')} ticks a second`,
    target: `at least ${TARGET_TICKS_A_SECOND.toLocaleString('en')}`,
    met: rate >= TARGET_TICKS_A_SECOND,
  };
}

/** An open hall is the dearest place to search for a way. */
function hallOf(side: number): Plan {
  const rows = Array.from({ length: side }, () => '.'.repeat(side));
  rows[0] = 'Sa..P..C..G..R..L..D'.padEnd(side, '.');
  rows[side - 1] = 'E'.padStart(side, '.');
  return { name: 'Hall', look: 'halls', isDark: false, rows };
}

function costOf(side: number): number {
  const state = maze.start(resolveSetup(maze, { seed: 1, content: { plans: [hallOf(side)] } }));
  // The first step surveys the floor, once.
  maze.step(state, [IDLE], ignore);
  return microsecondsOf(() => {
    for (let tick = 0; tick < LAP_TICKS; tick++) {
      maze.step(state, LAP[Math.floor(tick / LEG_TICKS) % LAP.length] ?? [], ignore);
    }
  });
}

function areaCost(): Figure {
  const ratio = median(Array.from({ length: ROUNDS }, () => costOf(LARGEST_SIDE) / costOf(SMALL_SIDE)));
  return {
    name: `A tick in a hall of ${LARGEST_SIDE} tiles a side, against one of ${SMALL_SIDE}`,
    value: `${ratio.toFixed(1)} times the cost`,
    target: `at most ${TARGET_AREA_COST}`,
    met: ratio <= TARGET_AREA_COST,
  };
}

export async function measure(): Promise<Figure[]> {
  return [verifyingSpeed('classic'), verifyingSpeed('semester'), areaCost()];
}
