import { easeOut, progressOf } from '../../../../draw/canvas/easing.ts';
import type { AttackId } from '../../rules/boss-kinds.ts';

/** How an enemy is to look at one moment. */
export interface Pose {
  /** Its own clock, so that a formation does not move as one. */
  readonly seconds: number;
  /** Which drawing of its loop. */
  readonly beat: number;
  /** From 0 to 1 as an attack comes. */
  readonly windup: number;
  readonly isAttacking: boolean;
  /** A boss's: the one coming, or under way. */
  readonly attack?: AttackId;
  /** From 0, unmarked, to 2, in a boss's last phase. */
  readonly damage: number;
  /** Where its prey is, from -1, above, to 1, below. */
  readonly gaze: number;
  /** Picks among its looks, if it has several. Any whole number; 0 is the usual look. */
  readonly livery: number;
}

/** The share of a warning after which a part is in place, and can be read for the rest of it. */
const READY_BY = 0.5;

export const AT_REST: Pose = {
  seconds: 0,
  beat: 0,
  windup: 0,
  isAttacking: false,
  damage: 0,
  gaze: 0,
  livery: 0,
};

/** A slow sway between -1 and 1. `lag` is a share of one swing. */
export function sway({ seconds }: Pose, hertz: number, lag = 0): number {
  return Math.sin((seconds * hertz - lag) * 2 * Math.PI);
}

export function isRoused({ windup, isAttacking }: Pose): boolean {
  return windup > 0 || isAttacking;
}

/** How far a part has moved into its attack, from 0 to 1. A part that serves only some attacks names them. */
export function effortOf(pose: Pose, ...attacks: readonly AttackId[]): number {
  if (attacks.length > 0 && !attacks.some((attack) => attack === pose.attack)) return 0;
  return pose.isAttacking ? 1 : easeOut(progressOf(pose.windup, 0, READY_BY));
}
