import { describe, expect, test } from 'vitest';
import { modeOf, resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { outpost } from '../rules/game.ts';
import { FULL_MOVE, INPUT_RANGES } from '../rules/input.ts';
import type { ModeId } from '../rules/state.ts';
import { bots, expertWithoutCrafting } from './index.ts';

/** Plays with a bot in every seat, and returns the world and each seat's inputs. */
function play(createBot, mode: ModeId, seconds: number, { seed = 1, isDone = (_world) => false } = {}) {
  const setup = resolveSetup(outpost, { mode, seed });
  const world = outpost.start(setup);
  const seats = Array.from({ length: modeOf(outpost, mode).players }, (_, seat) => createBot(setup, seat));
  const inputs = [];
  const types = new Set();
  while (inputs.length < ticksIn(seconds) && world.outcome === 'unfinished' && !isDone(world)) {
    inputs.push(seats.map((bot) => bot.play(outpost.observe(world))));
    outpost.step(world, inputs.at(-1), ({ type }) => types.add(type));
  }
  return { world, inputs, types };
}

const UNTIL_THE_NEXT_PLANET = { isDone: ({ planet }) => planet !== 'mire' };
const total = (counts: Record<string, number>) => Object.values(counts).reduce((sum, count) => sum + count);

describe.each(['expert', 'human', 'random'] as const)('the %s bot', (name) => {
  test('plays one seed the same way twice, and the next another way', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => play(bots[name], 'coop', 12, { seed }).inputs);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('gives only whole inputs within their ranges, in both seats', () => {
    const isValid = (input) =>
      Object.entries(INPUT_RANGES).every(([key, { min, max }]) => {
        const value = input[key];
        return Number.isInteger(value) && !Object.is(value, -0) && value >= min && value <= max;
      });
    const { inputs } = play(bots[name], 'coop', 45);
    expect(inputs.flat().filter((input) => !isValid(input))).toEqual([]);
  });
});

test('the expert crafts, uses what it made, beats the first boss and boards, with nothing refused', () => {
  const { world, types } = play(bots.expert, 'expedition', 300, UNTIL_THE_NEXT_PLANET);
  expect(world.planet).toBe('glacier');
  expect(total(world.counts.ordered)).toBeGreaterThanOrEqual(3);
  expect(world.counts.used['double-damage']).toBeGreaterThan(0);
  expect(types).not.toContain('refused');
});

test('the expert that may not craft uses drops instead', () => {
  const { world } = play(expertWithoutCrafting, 'expedition', 300, UNTIL_THE_NEXT_PLANET);
  expect(world.planet).toBe('glacier');
  expect(world.counts.laboratoryVisits).toBe(0);
  expect(total(world.counts.applied)).toBeGreaterThan(0);
});

test('the human bot clears the first wave on keys alone', () => {
  const { world, inputs } = play(bots.human, 'expedition', 60, { isDone: ({ phase }) => phase === 'lull' });
  const isOnKeys = ([{ x, y, aim }]) =>
    aim === 0 && (Math.abs(x) === Math.abs(y) || Math.abs(x) + Math.abs(y) === FULL_MOVE);
  expect(world.phase).toBe('lull');
  expect(inputs.every(isOnKeys)).toBe(true);
});

test('in co-op the second seat zaps, fetches and delivers', () => {
  const { types } = play(bots.expert, 'coop', 90);
  expect([...types]).toEqual(expect.arrayContaining(['zap', 'fetched', 'delivered']));
});

test('the random bot loses on the first planet', () => {
  expect(play(bots.random, 'expedition', 600).world).toMatchObject({ outcome: 'lost', planet: 'mire' });
});
