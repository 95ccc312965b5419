// What each brick and power-up is said to do.

import { WEAK_MISS_CHANCE } from './rules/bounces.ts';
import type { BrickKind } from './rules/brick-kinds.ts';
import { EXTRA_SECONDS } from './rules/collecting.ts';
import { HEAL_SECONDS } from './rules/healing.ts';
import type { PowerId } from './rules/state.ts';

interface Wording {
  /** For the key beside the field, or a terminal's margin. */
  readonly short: string;
  /** Kinds that share it share a line of the help. */
  readonly text: string;
}

const PAINT: Wording = { short: '1 hit', text: 'One hit, whatever its colour' };
const SPROUT: Wording = { short: '1 hit', text: 'Grows from a seed, and takes one hit' };
const ARMOUR = 'One to three hits, as thick as it looks';
const HEALER: Wording = { short: 'Heals', text: `Regains a hit every ${HEAL_SECONDS} seconds, up to three` };
const PRIZE: Wording = { short: 'Points', text: 'Worth 2 to 100 points' };

export const BRICK_WORDING: Readonly<Record<BrickKind, Wording>> = {
  1: { short: '1 hit', text: 'Breaks in one hit' },
  2: { short: '2 hits', text: 'Takes two hits' },
  3: { short: '3 hits', text: 'Takes three hits' },
  4: { short: 'Steel', text: 'Falls only to a blast or a Thru Ball' },
  5: { short: 'Explodes', text: 'Destroys its neighbours, and chains' },
  6: { short: 'Rainbow', text: 'A hit turns it green, yellow or red' },

  d: PAINT,
  e: PAINT,
  f: PAINT,
  g: PAINT,
  h: PAINT,
  i: PAINT,
  j: PAINT,
  k: PAINT,

  a: { short: '1 hit', text: ARMOUR },
  b: { short: '2 hits', text: ARMOUR },
  c: { short: '3 hits', text: ARMOUR },
  v: { short: 'Hidden', text: 'Unseen until hit, then takes three more' },
  x: HEALER,
  y: HEALER,
  z: HEALER,
  '*': { short: 'Explodes', text: 'Takes its neighbours, but not walls' },
  '!': { short: 'Grows', text: 'Sprouts new bricks as it breaks' },

  '#': { short: 'Wall', text: 'Falls only to a Thru Ball' },
  '@': { short: 'Wild wall', text: 'A wall that turns the ball at random' },
  E: { short: 'Bedrock', text: 'Nothing breaks it' },

  F: SPROUT,
  G: SPROUT,
  H: SPROUT,
  I: SPROUT,
  J: SPROUT,
  K: SPROUT,
};

export const POWER_WORDING: Readonly<Record<PowerId, Wording>> = {
  E: { short: 'Expand', text: 'A wider paddle' },
  S: { short: 'Shrink', text: 'A narrower paddle' },
  M: { short: 'Multi', text: 'Every ball gains a twin' },
  F: { short: 'Fast', text: 'Every ball speeds up' },
  T: { short: 'Thru', text: 'Balls plough through bricks' },
  G: { short: 'Grab', text: 'Balls stick until you launch them' },
  L: { short: 'Laser', text: 'Two cannons to fire' },

  ball: { short: 'Ball', text: 'One more ball, from the paddle' },
  slow: { short: 'Slow', text: 'Every ball slows down' },
  life: { short: 'Life', text: 'One more life' },
  floor: { short: 'Floor', text: 'No ball can fall out' },
  joker: { short: 'Joker', text: 'Collects all the good capsules in the air' },
  random: { short: 'Lucky', text: 'Any other, good or bad' },
  blast: { short: 'Blast', text: 'Every brick that a ball hits explodes' },
  'magnet-good': { short: 'Magnet', text: 'Draws good capsules to the paddle' },
  time: { short: 'Time', text: `${EXTRA_SECONDS} seconds more of all that is active` },
  gold: { short: 'Gold', text: 'Bricks with nothing in them drop points' },

  frozen: { short: 'Frozen', text: 'The paddle is stuck for a second' },
  dark: { short: 'Dark', text: 'The lights go out' },
  chaos: { short: 'Chaos', text: 'Balls bounce at random angles' },
  'magnet-bad': { short: 'Jinx', text: 'Draws bad capsules to the paddle' },
  ghost: { short: 'Ghost', text: 'The paddle vanishes while it is still' },
  cancel: { short: 'Cancel', text: 'Ends all that is active' },
  weak: { short: 'Weak', text: `${WEAK_MISS_CHANCE * 100}% of hits do nothing` },

  'points-200': PRIZE,
  'points-500': PRIZE,
  'points-1000': PRIZE,
  'points-2000': PRIZE,
  'points-5000': PRIZE,
  'points-10000': PRIZE,
};
