// Last Stand without a screen: how a tick's cost scales, and whether memory stays flat.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom, type Random, randomBetween } from '../src/engine/random.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/last-stand/bot/index.ts';
import { FIELD, perTick } from '../src/games/last-stand/rules/field.ts';
import { lastStand } from '../src/games/last-stand/rules/game.ts';
import { STARTING_LIVES } from '../src/games/last-stand/rules/hero.ts';
import { FULL_MOVE, IDLE } from '../src/games/last-stand/rules/input.ts';
import { entryX, spawnRobot } from '../src/games/last-stand/rules/spawn.ts';
import type { LastStandState, ModeId } from '../src/games/last-stand/rules/state.ts';
import { BULLETS } from '../src/games/last-stand/rules/weapons.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { type Figure, mean, median } from './figure.ts';
import { microsecondsOf } from './processor.ts';

const SEEDS = 20;
const LONGEST_RUN_TICKS = ticksIn(10 * 60);
const ROUNDS = 7;
const CROWD_TICKS = 50_000;
const CROWD_FACTOR = 10;
const HOUR_TICKS = ticksIn(60 * 60);
const BYTES_PER_KILOBYTE = 1000;

const TARGET_CROWD_COST = 12;
/** Room for the heap's own noise. A leak of two bytes a tick would exceed it. */
const TARGET_GROWTH_KILOBYTES = 400;

interface Crowd {
  readonly robots: number;
  readonly bullets: number;
}

function ignore(): void {}

function start(mode: ModeId, seed: number): LastStandState {
  return lastStand.start(resolveSetup(lastStand, { mode, seed }));
}

/** At each tick of the human bot's run. */
function crowdsMet(seed: number): Crowd[] {
  const run = new BotRun(lastStand, resolveSetup(lastStand, { seed }), bots, 'human');
  const crowds: Crowd[] = [];
  while (!run.isOver && run.ticks < LONGEST_RUN_TICKS) {
    run.playStep();
    crowds.push({ robots: run.state.robots.length, bullets: run.state.bullets.length });
  }
  return crowds;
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

function crowdCost(): Figure {
  const crowds = Array.from({ length: SEEDS }, (_, index) => crowdsMet(index + 1)).flat();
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
  return [crowdCost(), memoryGrowth()];
}
