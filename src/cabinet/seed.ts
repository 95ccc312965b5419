import { MAX_SEED } from '../engine/random.ts';

export function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
