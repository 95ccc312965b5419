// Last Stand without a screen: how fast Classic simulates, how that scales, and whether memory stays flat.
import { isDeepStrictEqual } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom, type Random, randomBetween } from '../src/engine/random.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/last-stand/bot/index.ts';
import { FIELD, perTick } from '../src/games/last-stand/rules/field.ts';
import { lastStand } from '../src/games/last-stand/rules/game.ts';
import { STARTING_LIVES } from '../src/games/last-stand/rules/hero.ts';
import { FULL_MOVE, IDLE, type LastStandInput } from '../src/games/last-stand/rules/input.ts';
import { entryX, spawnRobot } from '../src/games/last-stand/rules/spawn.ts';
import type { LastStandState, ModeId } from '../src/games/last-stand/rules/state.ts';
import { BULLETS } from '../src/games/last-stand/rules/weapons.ts';
import { type Figure, mean, median } from './figure.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';

const SEEDS = 20;
const LONGEST_RUN_TICKS = ticksIn(10 * 60);
const ROUNDS = 7;
const CROWD_TICKS = 50_000;
const CROWD_FACTOR = 10;
const HOUR_TICKS = ticksIn(60 * 60);
const BYTES_PER_KILOBYTE = 1000;

const TARGET_TICKS_A_SECOND = 1_000_000;
const TARGET_CROWD_COST = 12;
/** Room for the heap's own noise. A leak of two bytes a tick would exceed it. */
const TARGET_GROWTH_KILOBYTES = 400;

interface Crowd {
  readonly robots: number;
  readonly bullets: number;
}

interface Recording {
  readonly seed: number;
  readonly inputs: readonly (readonly LastStandInput[])[];
  readonly crowds: readonly Crowd[];
}

function ignore(): void {}

function start(mode: ModeId, seed: number): LastStandState {
  return lastStand.start(resolveSetup(lastStand, { mode, seed }));
}

/** The human bot's inputs are kept, so that its thinking is no part of what is timed. */
function record(seed: number): Recording {
  const setup = resolveSetup(lastStand, { seed });
  const state = lastStand.start(setup);
  const bot = bots.human(setup, 0);
  const inputs: LastStandInput[][] = [];
  const crowds: Crowd[] = [];
  while (state.outcome === 'unfinished' && state.ticks < LONGEST_RUN_TICKS) {
    const played = [{ ...bot.play(lastStand.observe(state)) }];
    // As in a replay, an input that is held is stored once.
    const held = inputs.at(-1);
    const input = held && isDeepStrictEqual(held, played) ? held : played;
    lastStand.step(state, input, ignore);
    inputs.push(input);
    crowds.push({ robots: state.robots.length, bullets: state.bullets.length });
  }
  return { seed, inputs, crowds };
}

function classicSpeed(recordings: readonly Recording[]): Figure {
  const ticks = recordings.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const playAll = (): void => {
    for (const { seed, inputs } of recordings) {
      const state = start('classic', seed);
      for (const input of inputs) lastStand.step(state, input, ignore);
    }
  };
  const time = median(Array.from({ length: ROUNDS }, () => microsecondsOf(playAll)));
  const rate = Math.round((ticks * MICROSECONDS_PER_SECOND) / time);
  return {
    name: "Simulating the human bot's Classic runs",
    value: `${rate.toLocaleString('en')} ticks a second`,
    target: `at least ${TARGET_TICKS_A_SECOND.toLocaleString('en')}`,
    met: rate >= TARGET_TICKS_A_SECOND,
  };
}

/** Replaces what has left the field, and keeps the hero alive and the score from calling wardens. */
function topUp(state: LastStandState, crowd: Crowd, random: Random): void {
  const vx = perTick(BULLETS.plain.speed);
  while (state.robots.length < crowd.robots) {
    spawnRobot(state, 'drone', { x: entryX('drone'), y: randomBetween(random, 0, FIELD.height) });
  }
  while (state.bullets.length < crowd.bullets) {
    const y = randomBetween(random, 0, FIELD.height);
    state.bullets.push({ kind: 'plain', x: 0, y, vx, vy: 0, player: 0, level: 1, damage: 1, pierced: [] });
  }
  for (const hero of state.heroes) hero.lives = STARTING_LIVES;
  state.score = 0;
}

function costOf(crowd: Crowd): number {
  const state = start('classic', 1);
  const random = createRandom(1, 1);
  const inputs = [IDLE];
  return microsecondsOf(() => {
    for (let tick = 0; tick < CROWD_TICKS; tick++) {
      topUp(state, crowd, random);
      lastStand.step(state, inputs, ignore);
    }
  });
}

function crowdCost(recordings: readonly Recording[]): Figure {
  const crowds = recordings.flatMap((recording) => recording.crowds);
  const robots = Math.round(mean(crowds.map((crowd) => crowd.robots)));
  const bullets = Math.round(mean(crowds.map((crowd) => crowd.bullets)));
  const packed = { robots: robots * CROWD_FACTOR, bullets: bullets * CROWD_FACTOR };
  const ratio = median(Array.from({ length: ROUNDS }, () => costOf(packed) / costOf({ robots, bullets })));
  return {
    name: `A tick with ${CROWD_FACTOR} times the usual ${robots} robots and ${bullets} bullets`,
    value: `${ratio.toFixed(1)} times the cost`,
    target: `at most ${TARGET_CROWD_COST}`,
    met: ratio <= TARGET_CROWD_COST,
  };
}

function heapBytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  return process.memoryUsage().heapUsed;
}

/** Two heroes who cannot die sweep up and down, firing. Each win starts the stages over, in the same state. */
function playAnHour(state: LastStandState): void {
  const sweepTicks = ticksIn(2);
  for (let tick = 0; tick < HOUR_TICKS; tick++) {
    const y = Math.floor(tick / sweepTicks) % 2 === 0 ? FULL_MOVE : -FULL_MOVE;
    for (const hero of state.heroes) hero.lives = STARTING_LIVES;
    lastStand.step(
      state,
      [
        { ...IDLE, y, fire: 1 },
        { ...IDLE, y: -y, fire: 1 },
      ],
      ignore,
    );
    if (state.outcome === 'won')
      Object.assign(state, { outcome: 'unfinished', level: 1, phase: 'intro', phaseTicks: 0 });
  }
}

/** The first hour warms up the compiler, whose code is on the heap too. */
function memoryGrowth(): Figure {
  const state = start('coop', 1);
  playAnHour(state);
  const before = heapBytes();
  playAnHour(state);
  const growth = Math.round((heapBytes() - before) / BYTES_PER_KILOBYTE);
  return {
    name: 'Heap growth over an hour of co-op',
    value: `${growth} kB`,
    target: `at most ${TARGET_GROWTH_KILOBYTES}`,
    met: growth <= TARGET_GROWTH_KILOBYTES,
  };
}

export async function measure(): Promise<Figure[]> {
  const recordings = Array.from({ length: SEEDS }, (_, index) => record(index + 1));
  return [classicSpeed(recordings), crowdCost(recordings), memoryGrowth()];
}
