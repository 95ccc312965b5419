// One shape for every boss of the campaign, so that a bot or a view that knows it knows them all.
// Places are centres, in board cells.
import type { Point } from '../../../../engine/geometry.ts';

export type BossId = 'queen' | 'serpent' | 'eclipse';

export type PartKind = 'queen' | 'comb' | 'drone' | 'head' | 'segment' | 'tail' | 'core' | 'plate';

/** A blow to a `weak` part hurts the boss, a `guard` breaks, and `armour` only turns the ball. */
export type Role = 'weak' | 'guard' | 'armour';

/** What a ball or a laser can meet. It looks round: `radius` columns across, and half as many rows down. */
export interface Part extends Point {
  readonly kind: PartKind;
  readonly role: Role;
  /** Its place among the parts of its kind: along the comb, down the body or round the rings. */
  readonly slot: number;
  radius: number;
  /** Its last move, in cells a tick. */
  vx: number;
  vy: number;
  /** Hits left, for a guard. */
  strength: number;
  /** Ticks since it appeared. */
  age: number;
}

export type AttackKind = 'drone' | 'sting' | 'slag' | 'beam';

/**
 * A blow at a marked stretch of the paddle's row. It harms only there, and only once `ticks` is 0.
 * Its `x` and `y` are where the shot now is, or where the beam comes from.
 */
export interface Attack extends Point {
  readonly kind: AttackKind;
  /** Where it set out. */
  readonly from: Point;
  /** The middle of the marked stretch. */
  target: number;
  /** Of the marked stretch, in columns. */
  readonly width: number;
  /** Until it strikes. */
  ticks: number;
  /** For how long it goes on harming, once it has struck. */
  burnTicks: number;
}

export interface Boss {
  readonly id: BossId;
  /** At 0 it is beaten, and stays as it fell. */
  health: number;
  readonly maxHealth: number;
  /** From 0 to 2. It fights harder in each. */
  phase: number;
  parts: Part[];
  attacks: Attack[];
  /** Since it appeared. */
  ticks: number;
  /** How far along its course it has come: in turns, or for the Serpent in columns. */
  travel: number;
  /** Until it next attacks. It stands still while a ball waits to be served. */
  attackTicks: number;
  /** Attacks made so far, which it takes in turn from its phase's list. */
  volleys: number;
  /** After a wound, until it can be hurt again. */
  flinchTicks: number;
  /** Laser bolts taken since they last added up to a wound. */
  scorches: number;
  /** Blows to its guards and armour since it last dropped a power-up. */
  knocks: number;
}
