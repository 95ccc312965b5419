import type { Point } from '../../../engine/geometry.ts';
import { SHOTS, type ShotKind } from './attack-kinds.ts';
import type { Shot } from './components.ts';
import { type Entity, makeEntity, radiusOf, square } from './entity.ts';
import type { Emit, ShotEnding } from './events.ts';
import { hurt } from './harm.ts';
import { isTargetOf, sideOf } from './sides.ts';
import type { World } from './state.ts';
import { isSolid, tileAt } from './terrain/terrain.ts';
import { register, remove } from './world.ts';

/** Plating covers what comes from within this cosine of straight ahead: about 70 degrees either way. */
const PLATED_COSINE = 0.35;

export interface ShotOrder {
  readonly kind: ShotKind;
  readonly heading: Point;
  readonly damage: number;
}

/** The shot starts at the shooter's centre, so that nothing is too near to hit, and is of the shooter's side. */
export function fireShot(world: World, shooter: Entity, order: ShotOrder, emit: Emit): Entity {
  const { kind, heading, damage } = order;
  const { speed, size, range } = SHOTS[kind];
  const { position } = shooter;
  const side = sideOf(shooter);
  const velocity = { x: heading.x * speed + 0, y: heading.y * speed + 0 };
  const shot = { kind, side, damage, velocity, ticksLeft: Math.ceil(range / speed) };
  emit({ type: 'shot', x: position.x, y: position.y, kind, side, heading: { x: heading.x, y: heading.y } });
  return register(world, makeEntity('air', square(size), { shot }), position);
}

export function endShot(entity: Entity, { kind }: Shot, by: ShotEnding, emit: Emit): void {
  remove(entity);
  emit({ type: 'shot-ended', x: entity.position.x, y: entity.position.y, kind, by });
}

/** Whether a shot that flies along a heading would glance off. */
function glancesOff({ body }: Entity, heading: Point): boolean {
  if (!body?.isPlated || body.stunTicks > 0) return false;
  return body.facing.x * heading.x + body.facing.y * heading.y < -PLATED_COSINE;
}

function impactOf(
  world: World,
  entity: Entity,
  shot: Shot,
  targets: readonly Entity[],
  emit: Emit,
): ShotEnding | undefined {
  const { x, y } = entity.position;
  const { kind, side, damage, velocity } = shot;
  const radius = radiusOf(entity);
  for (const victim of targets) {
    if (victim.health === null) continue;
    const across = victim.position.x - x;
    const down = victim.position.y - y;
    const touch = radius + radiusOf(victim);
    if (across * across + down * down >= touch * touch || !isTargetOf(side, victim)) continue;
    const { speed, knockback } = SHOTS[kind];
    const heading = { x: velocity.x / speed, y: velocity.y / speed };
    if (glancesOff(victim, heading)) return 'plating';
    if (hurt(world, victim, { side, cause: kind, damage, heading, knockback }, emit)) return 'victim';
  }
  if (isSolid(tileAt(world.terrain, entity.position))) return 'rock';
  return shot.ticksLeft === 0 ? 'range' : undefined;
}

export function moveShot(
  world: World,
  entity: Entity,
  shot: Shot,
  targets: readonly Entity[],
  emit: Emit,
): void {
  entity.position.x += shot.velocity.x;
  entity.position.y += shot.velocity.y;
  shot.ticksLeft -= 1;
  const ending = impactOf(world, entity, shot, targets, emit);
  if (ending) endShot(entity, shot, ending, emit);
}
