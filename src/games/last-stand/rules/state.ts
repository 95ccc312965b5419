// Everything is placed by its centre, in units of the field, and moves in units a tick.
// A thing stays the same object for as long as it is in play.
import type { GameState } from '../../../engine/game.ts';
import type { Point, Size } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import type { AttackId, BossKind } from './boss-kinds.ts';
import type { PickupKind } from './pickup-kinds.ts';
import type { RobotKind } from './robot-kinds.ts';
import type { HazardKind, ShotKind } from './shot-kinds.ts';
import type { BulletKind, WeaponId } from './weapons.ts';

export type ModeId = 'classic' | 'onslaught' | 'coop';

export interface Mover extends Point {
  vx: number;
  vy: number;
}

/** `safety` is the blinking spell after a hit. `piercing` is Classic's power-up. */
export type EffectId = 'safety' | 'piercing';

export interface Hero extends Mover {
  readonly player: number;
  /** With none, the hero is off the field. */
  lives: number;
  /** Classic has a gun of its own, and ignores this and its level. */
  weapon: WeaponId;
  /** From 1 to 3. */
  weaponLevel: number;
  bombs: number;
  /** It takes one hit. */
  hasShield: boolean;
  timers: Timer<EffectId>[];
  /** Since the last volley. */
  ticksSinceFiring: number;
  /** What was held a tick ago, to tell a tap from a hold. */
  heldFire: boolean;
  heldBomb: boolean;
}

/** What robots and bosses share. */
export interface Enemy<Action extends string = string> extends Mover {
  readonly id: number;
  health: number;
  readonly maxHealth: number;
  action: Action;
  /** Left of the action, out of `actionTotal`. */
  actionTicks: number;
  actionTotal: number;
  /** In ticks. */
  age: number;
  /** Counts down from a hit, for a flash. */
  hurtTicks: number;
}

/**
 * | Kind    | `warning`                 | `attacking`                |
 * | ------- | ------------------------- | -------------------------- |
 * | rotor   | charges a shot            | recoils                    |
 * | shark   | holds still, lined up     | dashes straight left       |
 * | bulwark | opens its shield          | has fired; still open      |
 * | mine    | is about to burst         |                            |
 * | carrier | opens its hatch           | has launched; still open   |
 */
export type RobotAction = 'flying' | 'warning' | 'attacking';

export type PathId = 'straight' | 'wave' | 'cross' | 'converge';

export interface Robot extends Enemy<RobotAction> {
  readonly kind: RobotKind;
  readonly path: PathId;
  /** The height at which it entered. */
  readonly lane: number;
  /** Leftwards, when nothing holds it up. */
  readonly speed: number;
  /** How many it has made. */
  attacks: number;
  /** What it drops. */
  readonly cargo: PickupKind | null;
}

/** It cannot be hurt while `entering`, `raging` (between two phases) or `dying`. */
export type BossAction = 'entering' | 'resting' | 'warning' | 'attacking' | 'raging' | 'dying';

export interface Boss extends Enemy<BossAction> {
  readonly kind: BossKind;
  /** From 0 to 2. */
  phase: number;
  /** The attack under way, or else the next. */
  attack: AttackId;
  /** How many attacks it has made in this phase. */
  attacks: number;
  /** The height that the attack is aimed at, fixed as its warning begins. */
  aimY: number;
}

/** The heroes' fire. */
export interface Bullet extends Mover {
  readonly kind: BulletKind;
  readonly player: number;
  /** Of the weapon that fired it. */
  readonly level: number;
  readonly damage: number;
  /** The enemies that it has passed through, by id. */
  readonly pierced: number[];
}

/** The enemy's fire. */
export interface Shot extends Mover {
  readonly kind: ShotKind;
  /** A shot pays for one graze only. */
  isGrazed: boolean;
}

/** A box that is marked while `warningTicks` runs down, and then hurts while `activeTicks` does. */
export interface Hazard extends Point, Size {
  readonly kind: HazardKind;
  warningTicks: number;
  readonly warningTotal: number;
  activeTicks: number;
  readonly activeTotal: number;
}

export interface Pickup extends Mover {
  readonly kind: PickupKind;
  /** Until it vanishes. */
  ticksLeft: number;
}

export interface Combo {
  /** From 1 to `MAX_MULTIPLIER`; always 1 in Classic. */
  multiplier: number;
  /** The way to the next multiplier, from 0 to 1. */
  charge: number;
  /** Until the charge begins to drain. */
  holdTicks: number;
}

/** A stage's title, its waves, the alarm before its boss, the fight, and the rest after. Classic is all `waves`. */
export type Phase = 'intro' | 'waves' | 'alarm' | 'boss' | 'cleared';

export interface LastStandState extends GameState {
  readonly mode: ModeId;
  ticks: number;
  score: number;
  /** The most that the score has been. Classic's bosses and levels follow it. */
  peakScore: number;
  /** From 1: Classic's level, or Onslaught's stage. */
  level: number;
  phase: Phase;
  /** Since the phase began. */
  phaseTicks: number;
  readonly combo: Combo;

  /** One a player. */
  readonly heroes: readonly Hero[];
  /** Classic's boss, the warden, is one of these. */
  readonly robots: Robot[];
  boss: Boss | null;
  readonly bullets: Bullet[];
  readonly shots: Shot[];
  readonly hazards: Hazard[];
  readonly pickups: Pickup[];
  nextId: number;
}
