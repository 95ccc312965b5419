// The warnings and shots that attacks are made of.
import type { Point } from '../../../../../engine/geometry.ts';
import { openShare } from '../../../../../engine/grid-sight.ts';
import { turned } from '../../../../../engine/heading.ts';
import type { ShotKind, WarningKind } from '../../attack-kinds.ts';
import { fireShot } from '../../shots.ts';
import { gridsOf } from '../../terrain/grids.ts';
import { placeWarning } from '../../warnings.ts';
import { type Actor, placeAlong } from '../actor.ts';
import { damageOf } from '../prey.ts';

/** A boss's shots come many at a time, so each does this share of its damage. */
const BOSS_SHOT_SHARE = 0.5;

interface Circle {
  readonly kind: WarningKind;
  readonly radius: number;
  readonly activeTicks?: number;
}

interface Lane extends Circle {
  readonly length: number;
}

export function warnCircle(actor: Actor, circle: Circle, at: Point, ticks: number): void {
  const { battle, entity } = actor;
  const { kind, radius, activeTicks } = circle;
  const order = { kind, radius, activeTicks, at, ticks, damage: damageOf(actor), owner: entity };
  placeWarning(battle.world, order, battle.emit);
}

/** It runs from the alien until rock stops it, so rock is cover. */
export function warnLane(actor: Actor, mark: Lane, heading: Point, ticks: number): void {
  const { battle, entity } = actor;
  const { kind, radius, activeTicks, length } = mark;
  const at = entity.position;
  const share = openShare(gridsOf(battle.world.terrain).air, at, placeAlong(at, heading, length));
  const lane = { heading, length: length * share };
  const order = { kind, radius, activeTicks, at, lane, ticks, damage: damageOf(actor), owner: entity };
  placeWarning(battle.world, order, battle.emit);
}

/** Headings to both sides of a middle one, so many turns apart. */
export function fan(middle: Point, count: number, turnsApart: number): Point[] {
  return Array.from({ length: count }, (_, index) => turned(middle, (index - (count - 1) / 2) * turnsApart));
}

/** Headings all the way round. */
export function ring(first: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => turned(first, index / count));
}

export function shoot(actor: Actor, kind: ShotKind, headings: readonly Point[]): void {
  const { battle, entity } = actor;
  const damage = damageOf(actor) * (entity.boss ? BOSS_SHOT_SHARE : 1);
  for (const heading of headings) fireShot(battle.world, entity, { kind, heading, damage }, battle.emit);
}

/** Which beat of an attack this tick is, from 0, if it is one. */
export function beatOf({ alien }: Actor, ticksApart: number): number | undefined {
  return alien.ticks % ticksApart === 0 ? alien.ticks / ticksApart : undefined;
}
