import type { Point } from '../../../../engine/geometry.ts';
import { headingTo } from '../../../../engine/heading.ts';
import { ticksIn } from '../../../../engine/time.ts';
import type { Body } from '../components.ts';
import type { Entity } from '../entity.ts';
import type { AlienKind, Emit, OutpostEvent } from '../events.ts';
import { setPoint } from '../physics.ts';
import type { World } from '../state.ts';
import type { Alien } from './components.ts';
import type { AlienRow, Timing } from './enemy-kinds.ts';

/** What all the aliens know in one tick. */
export interface Battle {
  readonly world: World;
  readonly emit: Emit;
  readonly player: Entity;
  /** All that hostile aliens can hit. */
  readonly crew: readonly Entity[];
  /** The enemies that Double Cross has turned. */
  readonly turncoats: readonly Entity[];
}

/** One alien with all its parts to hand. It lasts a tick, and is no part of the state. */
export interface Actor {
  readonly battle: Battle;
  readonly entity: Entity;
  readonly body: Body;
  readonly alien: Alien;
  readonly kind: AlienKind;
  readonly row: AlienRow & { readonly cooldownSeconds: number };
  readonly attack: Attack;
  readonly timing: Timing;
}

/** One way of attacking. routine.ts takes an alien through its stages. */
export interface Attack {
  /** How far from its prey it likes to wait, in pixels. Without this, it closes in. */
  readonly standOff?: number;
  /** Whether it comes under the ground. */
  readonly isAmbush?: boolean;
  /** Whether it needs a clear way to its prey: for a body, or only for a shot. */
  readonly needs?: 'path' | 'sight';
  /** Whether even a hard knock does not put it off. */
  readonly isSteadfast?: boolean;
  /** Places the warnings as the wind-up of so many ticks begins. */
  warn?(actor: Actor, prey: Entity, ticks: number): void;
  /** Called each tick after the wind-up, with `alien.ticks` counting from 0. */
  strike?(actor: Actor): void;
  /** For how many ticks it strikes. */
  duration(actor: Actor): number;
}

export type BossMove = Attack & Timing;

type Deed = Extract<OutpostEvent, { type: 'alien' }>['deed'];

export function announce({ battle, entity, kind }: Actor, deed: Deed): void {
  battle.emit({ type: 'alien', x: entity.position.x, y: entity.position.y, id: entity.id, kind, deed });
}

export function face({ alien, body }: Actor, { x, y }: Point): void {
  setPoint(alien.facing, x, y);
  setPoint(body.facing, x, y);
}

export function faceTowards(actor: Actor, place: Point): void {
  face(actor, headingTo(actor.entity.position, place));
}

export function placeAlong(from: Point, heading: Point, distance: number): Point {
  return { x: from.x + heading.x * distance, y: from.y + heading.y * distance };
}

export function isEnraged({ entity }: Actor): boolean {
  return entity.boss?.isEnraged ?? false;
}

/** A figure for a boss's first half, and one for its second. */
export type ByTemper = readonly [calm: number, enraged: number];

export function byTemper(actor: Actor, [calm, enraged]: ByTemper): number {
  return isEnraged(actor) ? enraged : calm;
}

/** The duration of an attack that takes the same time whoever makes it. */
export function lasting(seconds: number): () => number {
  return () => ticksIn(seconds);
}
