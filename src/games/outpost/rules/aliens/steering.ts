// Where an alien goes between attacks, and whether it can attack from there.
import type { Point } from '../../../../engine/geometry.ts';
import type { Grid } from '../../../../engine/grid.ts';
import { isInSight, isLaneOpen } from '../../../../engine/grid-sight.ts';
import { distanceBetween, headingTo } from '../../../../engine/heading.ts';
import { type Entity, radiusOf } from '../entity.ts';
import { setPoint } from '../physics.ts';
import { gridsOf } from '../terrain/grids.ts';
import { type Actor, face, faceTowards, isEnraged } from './actor.ts';
import { placeAhead, TURNCOAT } from './prey.ts';
import { nextStop } from './routes.ts';

/** The smallest screen shows this far above and below the player, and no attack begins out of sight. */
export const VISIBLE_DOWN = 70;
/** From further off, in pixels, it follows the shared field and never looks for a straight way. */
const BEELINE = 112;
const PATH_WIDTH = 10;
/** It stops this short of touching its prey. */
const ARMS_LENGTH = 5;
/** A turncoat with no one to fight stays this near the player. */
const HEEL = 32;
/** One that stands off backs away from nearer than this share of its distance. */
const TOO_NEAR = 0.7;
/** The share of its speed at which it circles while it waits. */
const CIRCLING_PACE = 0.5;
/** The members of a pack take these in turn: one runs at its prey, and the others try to cut it off. */
const LEAD_TICKS_PER_PIXEL = [0, 0.35, 0.6];
const ENRAGED_PACE = 1.35;
/** A boss that crawls above the ground must still catch the player under it. */
const BURROWED_BOSS_PACE = 3.4;

function gridFor({ battle, row }: Actor): Grid {
  const { air, ground } = gridsOf(battle.world.terrain);
  return row.isFlier ? air : ground;
}

function canSee({ battle, entity }: Actor, prey: Entity): boolean {
  const isOnScreen = Math.abs(prey.position.y - entity.position.y) <= VISIBLE_DOWN;
  return isOnScreen && isInSight(gridsOf(battle.world.terrain).air, entity.position, prey.position);
}

export function canAttack(actor: Actor, prey: Entity): boolean {
  const { entity, attack, timing } = actor;
  // A boss is hit at its edge, not at its centre.
  const reach = timing.range + (prey.boss ? radiusOf(prey) : 0);
  if (distanceBetween(entity.position, prey.position) > reach) return false;
  if (!attack.needs) return true;
  if (!canSee(actor, prey)) return false;
  return attack.needs === 'sight' || isInSight(gridFor(actor), entity.position, prey.position);
}

function speedOf(actor: Actor): number {
  const { body, alien, entity } = actor;
  if (alien.side === 'crew') return body.speed * TURNCOAT.speed;
  if (entity.boss && alien.activity === 'burrowed') return body.speed * BURROWED_BOSS_PACE;
  return isEnraged(actor) ? body.speed * ENRAGED_PACE : body.speed;
}

function setCourse(actor: Actor, heading: Point, pace: number): void {
  const speed = speedOf(actor) * pace;
  setPoint(actor.alien.course, heading.x * speed, heading.y * speed);
}

function wayTo(actor: Actor, prey: Entity, distance: number): Point {
  const { id, position } = actor.entity;
  if (actor.alien.activity === 'burrowed') return prey.position;
  const grid = gridFor(actor);
  if (distance < BEELINE) {
    const lead = LEAD_TICKS_PER_PIXEL[id % LEAD_TICKS_PER_PIXEL.length] ?? 0;
    const meeting = placeAhead(prey, distance * lead);
    if (isLaneOpen(grid, position, meeting, PATH_WIDTH)) return meeting;
  }
  return nextStop(grid, position, prey);
}

function closeIn(actor: Actor, prey: Entity, gap = ARMS_LENGTH): void {
  const { entity } = actor;
  const distance = distanceBetween(entity.position, prey.position);
  const isThere = distance < radiusOf(entity) + radiusOf(prey) + gap && canSee(actor, prey);
  const heading = headingTo(entity.position, isThere ? prey.position : wayTo(actor, prey, distance));
  face(actor, heading);
  setCourse(actor, heading, isThere ? 0 : 1);
}

export function followPlayer(actor: Actor): void {
  closeIn(actor, actor.battle.player, HEEL);
}

export function steer(actor: Actor, prey: Entity): void {
  const { entity, attack, alien } = actor;
  const distance = distanceBetween(entity.position, prey.position);
  if (attack.standOff === undefined || distance > attack.standOff || !canAttack(actor, prey)) {
    closeIn(actor, prey);
    return;
  }
  faceTowards(actor, prey.position);
  const { x, y } = alien.facing;
  if (distance < attack.standOff * TOO_NEAR) setCourse(actor, { x: -x, y: -y }, 1);
  else setCourse(actor, { x: -y, y: x }, entity.id % 2 === 0 ? CIRCLING_PACE : -CIRCLING_PACE);
}
