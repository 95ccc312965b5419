// The maze without a screen: how fast replays are verified, and whether a tick's cost grows with the maze.
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/maze/bot/index.ts';
import { maze } from '../src/games/maze/rules/game.ts';
import { IDLE } from '../src/games/maze/rules/input.ts';
import type { Plan } from '../src/games/maze/rules/plans/plan.ts';
import { WAYS } from '../src/games/maze/rules/ways.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { InputReader } from '../src/replay/input-log.ts';
import { verify } from '../src/replay/playback.ts';
import type { Replay } from '../src/replay/replay.ts';
import { type Figure, mean, median } from './figure.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';

const SEEDS = 6;
const ROUNDS = 9;
/** A Classic run takes a millisecond or two, so the first hundred would time only the compiler. */
const WARM_UP_ROUNDS = 15;
const LONGEST_RUN_TICKS = ticksIn(20 * 60);

const SMALL_SIDE = 51;
const LARGEST_SIDE = 513;
const LAP_TICKS = ticksIn(10 * 60);
const LEG_TICKS = ticksIn(4);
/** The student runs round a square, past one professor of each kind. */
const LAP = WAYS.map((way) => [{ ...IDLE, way }]);

const TARGET_TICKS_A_SECOND = 1_000_000;
const TARGET_AREA_COST = 1.5;

function ignore(): void {}

export function record(mode: string): Replay[] {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const run = new BotRun(maze, resolveSetup(maze, { mode, seed }), bots, 'expert').playOn(
      LONGEST_RUN_TICKS,
    );
    if (!run.isOver) throw new Error(`the expert did not finish ${mode} on seed ${seed}`);
    return run.toReplay();
  });
}

/** In microseconds a tick, as is the next. Laying out the floors is part of it. */
function timeVerifying(replay: Replay): number {
  return microsecondsOf(() => verify(maze, replay)) / replay.ticks;
}

/** Only the races: the report cards cost nothing, and maze-plans.ts measures the generating of floors. */
function timePlaying(replay: Replay): number {
  const state = maze.start(resolveSetup(maze, replay));
  const reader = new InputReader(replay.columns, Object.keys(maze.inputs), 1);
  const input = { ...IDLE };
  const inputs = [input];
  const playWhile = (isMore: () => boolean): void => {
    while (state.outcome === 'unfinished' && isMore()) {
      const { way = 0, fallback = 0, pencil = 0 } = reader.next()[0] ?? IDLE;
      input.way = way;
      input.fallback = fallback;
      input.pencil = pencil;
      maze.step(state, inputs, ignore);
    }
  };
  let time = 0;
  for (let floor = 0; floor < state.floorCount; floor++) {
    time += microsecondsOf(() => playWhile(() => state.phase !== 'report'));
    playWhile(() => state.phase === 'report');
  }
  return time / state.clockTicks;
}

function rateOf(replays: readonly Replay[], timeOf: (replay: Replay) => number): number {
  const timeAll = (): number => mean(replays.map(timeOf));
  const time = median(Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, timeAll).slice(WARM_UP_ROUNDS));
  return Math.round(MICROSECONDS_PER_SECOND / time);
}

function inWords(rate: number): string {
  return `${rate.toLocaleString('en')} ticks a second`;
}

function speed(name: string, rate: number): Figure {
  const target = `at least ${TARGET_TICKS_A_SECOND.toLocaleString('en')}`;
  return { name, value: inWords(rate), target, met: rate >= TARGET_TICKS_A_SECOND };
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
  // The expert thinks ahead on copies of the state, which leaves the rules compiled for shapes that a verifier
  // never meets, at under half the speed. So it plays in a second instance of this bundle.
  const recorder: { record: typeof record } = await import(`${import.meta.url}?recorder`);
  const [classics, semesters] = [recorder.record('classic'), recorder.record('semester')];
  return [
    speed("Verifying the expert bot's Classic replays", rateOf(classics, timeVerifying)),
    speed("Playing the expert bot's Semester replays", rateOf(semesters, timePlaying)),
    speed('Verifying those, with five floors to generate for each', rateOf(semesters, timeVerifying)),
    areaCost(),
  ];
}
