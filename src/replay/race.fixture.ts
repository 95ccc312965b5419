// A tiny game that is all that Brick Breaker is not: turn-based, for two, with options, ranked lowest first.

import { expectInteger } from '../engine/expect.ts';
import type { Game } from '../engine/game.ts';
import { createRandom, type Random, randomInteger } from '../engine/random.ts';
import { resolveSetup } from '../engine/setup.ts';
import { Run } from './run.ts';

interface RaceTypes {
  state: { random: Random; outcome: 'won' | 'lost' | 'unfinished'; left: number; turns: number };
  input: { stride: number; shout: number };
  content: number;
  event: { type: string };
  observation: { left: number };
  published: { left: number };
}

/** Both players stride towards one goal. A turn in which the first stands still is refused. */
export const race: Game<RaceTypes> = {
  id: 'race',
  clock: 'turns',
  modes: [
    {
      id: 'pairs',
      version: 2,
      players: 2,
      ranking: { order: 'lowest', unit: 'milliseconds' },
      options: [
        { id: 'track', min: 1, max: 3, default: 1, effect: 'own-board' },
        { id: 'lead', min: 0, max: 9, default: 0, effect: 'unranked' },
      ],
    },
  ],
  inputs: { stride: { min: -300, max: 300 }, shout: { min: 0, max: 1 } },
  validate: (content) => expectInteger('length', content, { min: 1, max: 1e12 }),
  start: ({ seed, content = 20, options }) => ({
    random: createRandom(seed),
    outcome: 'unfinished',
    left: content - (options.lead ?? 0),
    turns: 0,
  }),
  step(state, [first, second], emit) {
    if (!first?.stride) return emit({ type: 'invalid' });
    state.left -= first.stride + (second?.stride ?? 0) + randomInteger(state.random, 0, 1);
    state.turns += 1;
    if (state.left <= 0) state.outcome = 'won';
  },
  status: ({ turns, outcome }) => ({
    score: 0,
    result: turns * 1000,
    outcome,
    progress: `Turn ${turns}`,
    assisted: false,
    effects: [],
  }),
  observe: ({ left }) => ({ left }),
  publish: ({ left }) => ({ left }),
};

export function strides(first: number, second = 0) {
  return [first, second].map((stride) => ({ stride, shout: 0 }));
}

export function startRace(request = {}) {
  return new Run(race, resolveSetup(race, { seed: 1, ...request }));
}
