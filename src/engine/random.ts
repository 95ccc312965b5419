/** The four words of an sfc32 generator. It is plain data, so it lives inside a game's state. */
export type Random = [number, number, number, number];

const WORD_RANGE = 0x1_0000_0000;
export const MAX_SEED = WORD_RANGE - 1;

/** Neighbouring seeds start alike; this many draws part them. */
const WARM_UP_DRAWS = 15;

/** Generators of one seed and different streams are unrelated, so a bot never mirrors the rules' draws. */
export function createRandom(seed: number, stream = 0): Random {
  const random: Random = [stream | 0, seed | 0, 0x9e3779b9 | 0, 1];
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextWord(random);
  return random;
}

function nextWord(random: Random): number {
  const a = random[0];
  const b = random[1];
  const c = random[2];
  const counter = random[3];
  const word = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  random[3] = (counter + 1) | 0;
  return word >>> 0;
}

/** At least `min`, and less than `max`. */
export function randomBetween(random: Random, min: number, max: number): number {
  return min + (nextWord(random) / WORD_RANGE) * (max - min);
}

/** From `min` to `max`, both included. */
export function randomInteger(random: Random, min: number, max: number): number {
  return Math.floor(randomBetween(random, min, max + 1));
}

export function chance(random: Random, probability: number): boolean {
  return randomBetween(random, 0, 1) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[randomInteger(random, 0, items.length - 1)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}
