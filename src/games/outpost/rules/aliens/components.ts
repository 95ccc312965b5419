import type { Point } from '../../../../engine/geometry.ts';
import type { Side } from '../components.ts';
import type { BossAttack, BossKind } from './boss-kinds.ts';
import type { EnemyKind } from './enemy-kinds.ts';

/**
 * An attack goes `winding-up`, `attacking`, `recovering`. Nothing can touch what is `burrowed`, or `surfacing`:
 * the wind-up of something that is still out of sight, under the ground or between two places.
 */
export type Activity =
  'walking' | 'winding-up' | 'attacking' | 'recovering' | 'stunned' | 'burrowed' | 'surfacing';

/** What enemies and bosses share. Views animate from it. */
export interface Alien {
  /** A heading, of length 1. */
  readonly facing: Point;
  activity: Activity;
  /** How long the activity has lasted. */
  ticks: number;
  /** How long it is to last, or 0 if that is open. */
  ticksTotal: number;
  /** Ticks until it may attack again. */
  cooldown: number;
  /** The velocity that it last chose, and that with which its neighbours push it aside. */
  readonly course: Point;
  readonly shove: Point;
  /** The side that it was on in the last tick. */
  side: Side;
  /** Those that its charge has hit, by id. */
  struck: number[];
  /** Multiplies its kind's health, and a share of it its damage. */
  readonly toughness: number;
}

export interface Enemy extends Alien {
  readonly kind: EnemyKind;
}

export interface Boss extends Alien {
  readonly kind: BossKind;
  /** The attack under way, or else the next. */
  attack: BossAttack;
  attacksMade: number;
  /** From half health on. */
  isEnraged: boolean;
}

export function isHidden({ activity }: Alien): boolean {
  return activity === 'burrowed' || activity === 'surfacing';
}

/** From the start of a wind-up to the end of the attack. */
export function isCommitted({ activity }: Alien): boolean {
  return activity === 'winding-up' || activity === 'surfacing' || activity === 'attacking';
}

export function begin(alien: Alien, activity: Activity, ticksTotal = 0): void {
  alien.activity = activity;
  alien.ticks = 0;
  alien.ticksTotal = ticksTotal;
}
