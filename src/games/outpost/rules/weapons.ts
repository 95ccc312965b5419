import { distanceBetween, headingAt, headingTo } from '../../../engine/heading.ts';
import { headingOfAim } from './aim.ts';
import { type Entity, type PlayerEntity, radiusOf } from './entity.ts';
import type { Emit } from './events.ts';
import { hurt } from './harm.ts';
import type { OutpostInput } from './input.ts';
import { setPoint } from './physics.ts';
import { endShot, fireShot } from './shots.ts';
import { isTargetOf } from './sides.ts';
import type { World } from './state.ts';
import { BLASTER, STRIKE } from './tuning.ts';

const ARC_COSINE = headingAt(STRIKE.arc / 2).x;

function shoot(world: World, hero: PlayerEntity, emit: Emit): void {
  const { player } = hero;
  const hadCharge = player.charge > 0;
  player.restTicks = 0;
  player.charge = Math.max(0, player.charge - BLASTER.chargePerShot);
  fireShot(world, hero, { kind: 'bolt', heading: player.aim, damage: BLASTER.damage }, emit);
  if (hadCharge && player.charge === 0) emit({ type: 'drained', ...hero.position });
}

/** What touches the player is in the arc whichever side it is on. */
function isInArc(hero: PlayerEntity, entity: Entity): boolean {
  const gap = distanceBetween(hero.position, entity.position) - radiusOf(entity);
  if (gap > STRIKE.reach) return false;
  const { x, y } = headingTo(hero.position, entity.position);
  return gap < radiusOf(hero) || x * hero.player.aim.x + y * hero.player.aim.y >= ARC_COSINE;
}

function strike(world: World, hero: PlayerEntity, emit: Emit): void {
  const { player, position } = hero;
  const { damage, knockback } = STRIKE;
  let hits = 0;
  for (const entity of world.entities) {
    if (!isTargetOf('crew', entity) || !isInArc(hero, entity)) continue;
    const heading = headingTo(position, entity.position);
    if (hurt(world, entity, { side: 'crew', cause: 'strike', damage, heading, knockback }, emit)) hits += 1;
  }
  player.strikeTicks = STRIKE.swingTicks;
  player.strikeCooldown = STRIKE.cooldownTicks;
  if (hits > 0) player.charge = BLASTER.fullCharge;
  emit({ type: 'strike', ...position, heading: { ...player.aim }, hits });
}

function swatShots(world: World, hero: PlayerEntity, emit: Emit): void {
  for (const entity of world.entities) {
    if (entity.shot?.side === 'aliens' && isInArc(hero, entity)) endShot(entity, entity.shot, 'strike', emit);
  }
}

function attack(world: World, hero: PlayerEntity, input: OutpostInput, emit: Emit): void {
  const { player } = hero;
  const reloadTicks = player.charge > 0 ? BLASTER.reloadTicks : BLASTER.drainedReloadTicks;
  const isStriking = input.strike === 1 && player.strikeCooldown === 0;
  const isShooting = input.fire === 1 && player.restTicks >= reloadTicks;
  // Between two shots the blaster stays on its target, which also saves a search.
  if (input.aim === 0 && !isStriking && player.restTicks < reloadTicks) return;
  const aimed = input.aim > 0 || isStriking || isShooting;
  const heading = aimed ? headingOfAim(world, hero.position, input.aim) : undefined;
  const { x, y } = heading ?? hero.body.facing;
  setPoint(player.aim, x, y);
  if (isStriking) strike(world, hero, emit);
  else if (isShooting && heading) shoot(world, hero, emit);
}

/** No attack begins during a roll or a swing. The whole swing swats, so that it needs no perfect timing. */
export function workWeapons(world: World, hero: PlayerEntity, input: OutpostInput, emit: Emit): void {
  const { player } = hero;
  if (player.dodgeTicks === 0 && player.strikeTicks === 0) attack(world, hero, input, emit);
  if (player.strikeTicks > 0) swatShots(world, hero, emit);
}
