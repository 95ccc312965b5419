// The limits of eye and hand. These figures describe people, not this game.
import type { Point } from '../../../engine/geometry.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import { compass, EIGHT_WAYS } from './course.ts';

/** Between two decisions: the shortest tap of a key. */
export const GLANCE_TICKS = ticksIn(0.1);

export interface Skill {
  /** How old what it sees of the enemy is. */
  readonly lateTicks: number;
  /** How many shots, and how many warnings, it can follow. */
  readonly followed: number;
  /** Either way, in judging where things are and when they will happen. */
  readonly mostError: { readonly pixels: number; readonly ticks: number };
  /** Now and then attention is elsewhere, and the keys stay as they were. */
  readonly lapse: { readonly everyTicks: number; readonly ticks: number };
  /** The chance that a finger finds the key for a strike or a roll when it is wanted. */
  readonly deftness: number;
  /** The chance at each glance that it thinks of the belt. */
  readonly recall: number;
  /** The ways that it can walk. */
  readonly headings: readonly Point[];
  readonly hasMouse: boolean;
  /** It rolls when its best course is still hit this soon. */
  readonly panicTicks: number;
}

/**
 * A very good player with a stick and a mouse. It is not flawless: every attack is warned, so a bot that saw
 * all at once would never be hit, and waves made to stretch it would be no game for a person.
 */
export const EXPERT: Skill = {
  lateTicks: ticksIn(0.18),
  followed: 3,
  mostError: { pixels: 6, ticks: ticksIn(0.08) },
  lapse: { everyTicks: ticksIn(5), ticks: ticksIn(0.3) },
  deftness: 0.5,
  recall: 0.3,
  headings: compass(16),
  hasMouse: true,
  panicTicks: 2 * GLANCE_TICKS,
};

/** An ordinary player, on keys alone. */
export const HUMAN: Skill = {
  lateTicks: REACTION_TICKS,
  followed: 2,
  mostError: { pixels: 8, ticks: ticksIn(0.1) },
  lapse: { everyTicks: ticksIn(3), ticks: ticksIn(0.4) },
  deftness: 0.35,
  recall: 0.05,
  headings: EIGHT_WAYS,
  hasMouse: false,
  panicTicks: 2 * GLANCE_TICKS,
};
