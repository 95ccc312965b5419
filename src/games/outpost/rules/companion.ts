import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { makeBody } from './components.ts';
import { type Blueprint, type CompanionEntity, type Entity, makeEntity, radiusOf, square } from './entity.ts';
import { fillOrder, isTouching, stow } from './errands.ts';
import type { Emit } from './events.ts';
import type { OutpostInput } from './input.ts';
import { moveBody, setPoint } from './physics.ts';
import { steer } from './player.ts';
import { isTargetOf } from './sides.ts';
import type { World } from './state.ts';
import { isWithinTether, reelIn } from './tether.ts';
import { COMPANION } from './tuning.ts';
import { buildingOf, companionOf, playerOf } from './world.ts';

/** The share of the way that it covers in a tick, when that is less than its speed: it glides to a halt. */
const EASING = 0.3;
/** In pixels: more than the player moves in a tick. From further beyond its tether, it flies back. */
const TETHER_SLACK = 8;

export function makeCompanion(): Blueprint {
  return makeEntity('sky', square(COMPANION.size), {
    body: makeBody(COMPANION.speed),
    companion: { task: 'following', target: 0, workTicks: 0, carrying: null, pilotTicks: 0, zapCooldown: 0 },
  });
}

function flyTowards(world: World, drone: CompanionEntity, goal: Point, keptDistance = 0): void {
  const { position, body } = drone;
  const distance = distanceBetween(position, goal);
  const gap = distance - keptDistance;
  const pace = gap < 1 ? 0 : Math.min(body.speed, gap * EASING);
  if (pace > 0) setPoint(body.facing, (goal.x - position.x) / distance, (goal.y - position.y) / distance);
  moveBody(world, drone, body.facing.x * pace, body.facing.y * pace);
}

/** The nearest drop that has lain long enough, and that the player is not standing by. */
function dropToFetch(world: World, drone: Entity, player: Entity): Entity | undefined {
  let nearest: Entity | undefined;
  let least = Infinity;
  for (const entity of world.entities) {
    const { powerUp } = entity;
    if (!powerUp?.isDrop || powerUp.age < COMPANION.patienceTicks || entity.isGone) continue;
    const distance = distanceBetween(drone.position, entity.position);
    if (distance >= least || distanceBetween(player.position, entity.position) <= COMPANION.standingBy)
      continue;
    nearest = entity;
    least = distance;
  }
  return nearest;
}

function workplaceOf(world: World): Point {
  const { position, scale } = buildingOf(world, 'laboratory');
  return { x: position.x, y: position.y + scale.height / 2 };
}

/** Orders come before drops, which keep. */
function workAlone(world: World, drone: CompanionEntity, emit: Emit): void {
  const { companion } = drone;
  const player = playerOf(world);
  if (companion.carrying) {
    flyTowards(world, drone, player.position);
    return;
  }
  if (world.orders.length > 0) {
    flyTowards(world, drone, workplaceOf(world));
    return;
  }
  const drop = dropToFetch(world, drone, player);
  if (!drop) {
    flyTowards(world, drone, player.position, COMPANION.followDistance);
    return;
  }
  companion.task = 'fetching';
  companion.target = drop.id;
  flyTowards(world, drone, drop.position);
  if (isTouching(drone, drop)) stow(world, drop, emit);
}

/** Bosses shrug it off. */
function zap(world: World, { position, companion }: CompanionEntity, emit: Emit): void {
  const radius = COMPANION.zapRadius;
  let hits = 0;
  for (const entity of world.entities) {
    if (!entity.enemy || !entity.body || !isTargetOf('crew', entity)) continue;
    if (distanceBetween(position, entity.position) > radius + radiusOf(entity)) continue;
    entity.body.stunTicks = Math.max(entity.body.stunTicks, COMPANION.zapStunTicks);
    hits += 1;
  }
  companion.zapCooldown = COMPANION.zapCooldownTicks;
  emit({ type: 'zap', ...position, radius, hits });
}

/** It makes the trip to a laboratory beyond its tether by itself, and the trip back. */
function flyTethered(world: World, drone: CompanionEntity, input: OutpostInput): void {
  const { body, companion, position } = drone;
  const player = playerOf(world).position;
  const hasWork = world.orders.length > 0 && !companion.carrying;
  if (hasWork && !isWithinTether(player, workplaceOf(world))) {
    flyTowards(world, drone, workplaceOf(world));
  } else if (!isWithinTether(player, position, TETHER_SLACK)) {
    flyTowards(world, drone, player);
  } else {
    const pace = steer(body.facing, input) * body.speed;
    moveBody(world, drone, body.facing.x * pace, body.facing.y * pace);
    reelIn(player, position);
  }
}

function obeyPilot(world: World, drone: CompanionEntity, input: OutpostInput, emit: Emit): void {
  const { companion } = drone;
  flyTethered(world, drone, input);
  if (input.fire === 1 && companion.zapCooldown === 0) zap(world, drone, emit);
  for (const entity of world.entities)
    if (entity.powerUp && isTouching(drone, entity)) stow(world, entity, emit);
}

/** `input` is the second player's, and idle if there is none. */
export function moveCompanion(world: World, input: OutpostInput, emit: Emit): void {
  const drone = companionOf(world);
  const { companion } = drone;
  if (companion.zapCooldown > 0) companion.zapCooldown -= 1;
  if (companion.pilotTicks > 0) companion.pilotTicks -= 1;
  if (input.x !== 0 || input.y !== 0 || input.fire === 1) companion.pilotTicks = COMPANION.pilotTicks;
  companion.task = companion.carrying ? 'delivering' : 'following';
  companion.target = 0;
  if (companion.pilotTicks > 0) obeyPilot(world, drone, input, emit);
  else workAlone(world, drone, emit);
  fillOrder(world, drone, emit);
}
