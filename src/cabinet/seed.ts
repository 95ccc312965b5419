import { MAX_SEED } from '../engine/random.ts';

const SHORT_SEEDS = 100_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** One that is easy to read out to a friend. */
export function shortSeed(): number {
  return freshSeed() % SHORT_SEEDS;
}
