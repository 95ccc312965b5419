// Whom an alien goes for, and how hard it hits them.
import type { Point } from '../../../../engine/geometry.ts';
import type { Entity } from '../entity.ts';
import { isAlien, isTargetOf } from '../sides.ts';
import type { Actor } from './actor.ts';

/** What makes Double Cross worth its price. */
export const TURNCOAT = {
  /** Aliens this near, in pixels, leave the player alone and go for it. */
  lure: 100,
  /** These multiply its damage, its speed and the length of its pauses. */
  damage: 3,
  speed: 1.6,
  pauses: 0.4,
  /** The share of their damage that blows aimed at it do, so that it outlasts the pack that it draws. */
  harm: 0.2,
  /** Health regained each time that it thinks. */
  mending: 1,
} as const;

/** How much of its extra toughness goes into an alien's damage. */
const DAMAGE_PER_TOUGHNESS = 0.5;

function nearest(
  place: Point,
  among: readonly Entity[],
  within: number,
  isFair: (entity: Entity) => boolean,
): Entity | undefined {
  let found: Entity | undefined;
  let least = within * within;
  for (const entity of among) {
    const across = entity.position.x - place.x;
    const down = entity.position.y - place.y;
    const squared = across * across + down * down;
    if (squared >= least || !isFair(entity)) continue;
    least = squared;
    found = entity;
  }
  return found;
}

function isHostile(entity: Entity): boolean {
  return isAlien(entity) && isTargetOf('crew', entity);
}

function isExposed(entity: Entity): boolean {
  return isTargetOf('aliens', entity);
}

/** A turncoat with no one to fight is given the player, whom it only follows. */
export function preyOf({ battle, entity, alien }: Actor): Entity {
  const { world, turncoats, player } = battle;
  if (alien.side === 'crew') return nearest(entity.position, world.entities, Infinity, isHostile) ?? player;
  return nearest(entity.position, turncoats, TURNCOAT.lure, isExposed) ?? player;
}

/** Where it will be, if it keeps going. */
export function placeAhead({ position, body }: Entity, ticks: number): Point {
  return { x: position.x + (body?.velocity.x ?? 0) * ticks, y: position.y + (body?.velocity.y ?? 0) * ticks };
}

export function damageOf(actor: Actor): number {
  const { row, alien, battle } = actor;
  const damage = row.damage * (1 + (alien.toughness - 1) * DAMAGE_PER_TOUGHNESS);
  if (alien.side === 'crew') return damage * TURNCOAT.damage;
  return preyOf(actor) === battle.player ? damage : damage * TURNCOAT.harm;
}
