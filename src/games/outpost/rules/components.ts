import type { Point } from '../../../engine/geometry.ts';
import type { BossKind } from './aliens/boss-kinds.ts';
import type { EnemyKind } from './aliens/enemy-kinds.ts';
import type { ShotKind, WarningKind } from './attack-kinds.ts';
import type { CraftedKind, PowerUpKind } from './power-up-kinds.ts';

/** The crew is the player and any turned enemy. The planet hurts both other sides. */
export type Side = 'crew' | 'aliens' | 'planet';

export interface Body {
  /** Its default speed. */
  readonly speed: number;
  /** Knockback is divided by this. */
  readonly weight: number;
  /** How it moved by its own will in the last tick. Ice carries this over. */
  readonly velocity: Point;
  /** Knockback, which fades. */
  readonly push: Point;
  /** A heading. */
  readonly facing: Point;
  /** While above 0, it neither moves nor attacks. */
  stunTicks: number;
  /** Shots from the side that it faces glance off, unless it is stunned. */
  isPlated: boolean;
}

export interface Health {
  current: number;
  readonly max: number;
  /** Counts down from a hit, for a flash. */
  hurtTicks: number;
}

/** A power-up that lies on the map. */
export interface Pickup {
  readonly kind: PowerUpKind;
  /** The companion fetches only what enemies dropped. */
  readonly isDrop: boolean;
  /** How long it has lain, in ticks. */
  age: number;
}

export interface Interactable {
  readonly action: 'power-up' | 'laboratory' | 'ship';
  /** From the edge of its box to the player's centre. */
  readonly reach: number;
}

export interface Player {
  lives: number;
  /** The blaster's, from 0 to `BLASTER.fullCharge`. */
  charge: number;
  /** The heading of the blaster, and of the last strike. */
  readonly aim: Point;
  /** Since the last shot. */
  restTicks: number;
  /** These count down. The first two are above 0 during the swing and the roll. */
  strikeTicks: number;
  dodgeTicks: number;
  strikeCooldown: number;
  dodgeCooldown: number;
  /** After a hit, so that a pack cannot land all its bites at once. */
  graceTicks: number;
}

/** `returning` is the flight to the laboratory, and `delivering` the flight from it. */
export type Task = 'following' | 'fetching' | 'returning' | 'working' | 'delivering';

export interface Companion {
  task: Task;
  /** The id of the drop that it is fetching, or 0. */
  target: number;
  /** Work done on the first order, out of `COMPANION.workTicks`. */
  workTicks: number;
  /** The first order, once it is made. It stays in the queue until it is on the belt. */
  carrying: CraftedKind | null;
  /** Above 0 while a second player steers: how long until it works by itself again. */
  pilotTicks: number;
  zapCooldown: number;
}

export interface Shot {
  readonly kind: ShotKind;
  readonly side: Side;
  readonly damage: number;
  readonly velocity: Point;
  ticksLeft: number;
}

/**
 * A mark on the ground while `ticksLeft` runs down. Then it hurts each victim once while `activeTicks` does.
 * A circle lies around its entity's position. A lane runs from there, and has round ends.
 */
export interface Warning {
  readonly kind: WarningKind;
  readonly shape: 'circle' | 'lane';
  readonly side: Side;
  /** For a lane, half its width. */
  readonly radius: number;
  readonly heading: Point;
  /** 0 for a circle. */
  readonly length: number;
  /** With none, it only marks where something will happen. */
  readonly damage: number;
  ticksLeft: number;
  readonly ticksTotal: number;
  activeTicks: number;
  readonly activeTotal: number;
  /** The id of the attacker, or 0. The attack is called off if that dies, is stunned or changes sides. */
  readonly owner: number;
  /** Those that it has hurt, by id. */
  readonly struck: number[];
  /** What an `arrival` brings. */
  readonly brings: EnemyKind | BossKind | null;
}

export function makeBody(speed: number, weight = 1): Body {
  return {
    speed,
    weight,
    velocity: { x: 0, y: 0 },
    push: { x: 0, y: 0 },
    facing: { x: 1, y: 0 },
    stunTicks: 0,
    isPlated: false,
  };
}

export function makeHealth(max: number): Health {
  return { current: max, max, hurtTicks: 0 };
}
