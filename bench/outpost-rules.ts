// Outpost without a screen: how fast an expedition simulates, and how that scales with the crowd.
import { isDeepStrictEqual } from 'node:util';
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/outpost/bot/index.ts';
import { ENEMY_KINDS } from '../src/games/outpost/rules/aliens/enemy-kinds.ts';
import { makeEnemy } from '../src/games/outpost/rules/aliens/index.ts';
import { createWorld } from '../src/games/outpost/rules/create-world.ts';
import { outpost } from '../src/games/outpost/rules/game.ts';
import { FULL_MOVE, IDLE, type OutpostInput } from '../src/games/outpost/rules/input.ts';
import { randomFreePlace } from '../src/games/outpost/rules/places.ts';
import { entitiesWith, playerOf, register } from '../src/games/outpost/rules/world.ts';
import { type Figure, mean, median } from './figure.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';

const SEEDS = 4;
const LONGEST_RUN_TICKS = ticksIn(25 * 60);
const ROUNDS = 5;
const CROWD_TICKS = ticksIn(3 * 60);
const CROWD_FACTOR = 10;

const TARGET_TICKS_A_SECOND = 200_000;
const TARGET_CROWD_COST = 12;

/** Callers are left out, as their mites would change the size of the crowd. */
const CROWD_KINDS = ENEMY_KINDS.filter((kind) => kind !== 'caller');

/** The player runs round a square, firing and striking. */
const PATROL = [{ x: FULL_MOVE }, { y: FULL_MOVE }, { x: -FULL_MOVE }, { y: -FULL_MOVE }].map((way) => [
  { ...IDLE, ...way, fire: 1, strike: 1 },
]);
const LEG_TICKS = ticksIn(2);

interface Recording {
  readonly seed: number;
  readonly inputs: readonly (readonly OutpostInput[])[];
  /** How many enemies there were in each tick of a wave. */
  readonly crowds: readonly number[];
}

function ignore(): void {}

/** The expert's inputs are kept, so that its thinking is no part of what is timed. */
function record(seed: number): Recording {
  const setup = resolveSetup(outpost, { seed });
  const world = outpost.start(setup);
  const bot = bots.expert(setup, 0);
  const inputs: OutpostInput[][] = [];
  const crowds: number[] = [];
  while (world.outcome === 'unfinished' && inputs.length < LONGEST_RUN_TICKS) {
    const played = [{ ...bot.play(outpost.observe(world)) }];
    // As in a replay, an input that is held is stored once.
    const held = inputs.at(-1);
    const input = held && isDeepStrictEqual(held, played) ? held : played;
    outpost.step(world, input, ignore);
    inputs.push(input);
    if (world.phase === 'wave') crowds.push(entitiesWith(world, 'enemy').length);
  }
  return { seed, inputs, crowds };
}

function expeditionSpeed(recordings: readonly Recording[]): Figure {
  const ticks = recordings.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const playAll = (): void => {
    for (const { seed, inputs } of recordings) {
      const world = createWorld({ seed });
      for (const input of inputs) outpost.step(world, input, ignore);
    }
  };
  const time = median(Array.from({ length: ROUNDS }, () => microsecondsOf(playAll)));
  const rate = Math.round((ticks * MICROSECONDS_PER_SECOND) / time);
  return {
    name: "Simulating the expert bot's expeditions",
    value: `${rate.toLocaleString('en')} ticks a second`,
    target: `at least ${TARGET_TICKS_A_SECOND.toLocaleString('en')}`,
    met: rate >= TARGET_TICKS_A_SECOND,
  };
}

/** No wave comes to a cleared planet. The defeated are replaced, and the player is kept alive. */
function costOf(crowd: number): number {
  const world = createWorld();
  const { health } = playerOf(world);
  world.phase = 'cleared';
  let added = 0;
  return microsecondsOf(() => {
    for (let tick = 0; tick < CROWD_TICKS; tick++) {
      for (; added < crowd + world.counts.defeated; added++) {
        register(
          world,
          makeEnemy(CROWD_KINDS[added % CROWD_KINDS.length] ?? 'gnasher'),
          randomFreePlace(world),
        );
      }
      health.current = health.max;
      outpost.step(world, PATROL[Math.floor(tick / LEG_TICKS) % PATROL.length] ?? [], ignore);
    }
  });
}

function crowdCost(recordings: readonly Recording[]): Figure {
  const usual = Math.round(mean(recordings.flatMap(({ crowds }) => crowds)));
  const ratio = median(Array.from({ length: ROUNDS }, () => costOf(usual * CROWD_FACTOR) / costOf(usual)));
  return {
    name: `A tick with ${CROWD_FACTOR} times a wave's usual ${usual} enemies`,
    value: `${ratio.toFixed(1)} times the cost`,
    target: `at most ${TARGET_CROWD_COST}`,
    met: ratio <= TARGET_CROWD_COST,
  };
}

export async function measure(): Promise<Figure[]> {
  const recordings = Array.from({ length: SEEDS }, (_, index) => record(index + 1));
  return [expeditionSpeed(recordings), crowdCost(recordings)];
}
