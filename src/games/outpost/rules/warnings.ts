import { clamp, type Point } from '../../../engine/geometry.ts';
import { distanceBetween, headingTo } from '../../../engine/heading.ts';
import type { WarningKind } from './attack-kinds.ts';
import type { Warning } from './components.ts';
import { type Entity, makeEntity, radiusOf, square } from './entity.ts';
import type { AlienKind, Emit } from './events.ts';
import { hurt } from './harm.ts';
import { isTargetOf, sideOf } from './sides.ts';
import type { World } from './state.ts';
import { entityById, register, remove } from './world.ts';

const KNOCKBACK = 3;
/** A victim is caught by this share of its radius, so that one who looks clear of a mark is. */
const CAUGHT_SHARE = 0.5;

export interface WarningOrder {
  readonly kind: WarningKind;
  /** The centre of a circle, or the start of a lane. */
  readonly at: Point;
  /** For a lane, half its width. */
  readonly radius: number;
  readonly lane?: { readonly heading: Point; readonly length: number };
  /** It strikes this many ticks after the one in which it is placed. */
  readonly ticks: number;
  /** Without any, it is only a mark. */
  readonly damage?: number;
  /** For how many ticks it goes on hurting. By default, only the one in which it strikes. */
  readonly activeTicks?: number;
  /** It takes its owner's side, and without an owner the planet's. */
  readonly owner?: Entity;
  readonly brings?: AlienKind;
}

export function placeWarning(world: World, order: WarningOrder, emit: Emit): Entity {
  const { kind, at, radius, lane, ticks, owner, activeTicks = 1 } = order;
  const warning: Warning = {
    kind,
    shape: lane ? 'lane' : 'circle',
    side: owner ? sideOf(owner) : 'planet',
    radius,
    heading: lane ? { x: lane.heading.x + 0, y: lane.heading.y + 0 } : { x: 1, y: 0 },
    length: lane?.length ?? 0,
    damage: order.damage ?? 0,
    ticksLeft: ticks,
    ticksTotal: ticks,
    activeTicks,
    activeTotal: activeTicks,
    owner: owner?.id ?? 0,
    struck: [],
    brings: order.brings ?? null,
  };
  emit({ type: 'warned', x: at.x, y: at.y, kind });
  return register(world, makeEntity('ground', square(radius * 2), { warning }), at);
}

/** The point of a warning's centre line that is nearest to a place. */
function nearestOnSpine(origin: Point, { heading, length }: Warning, place: Point): Point {
  const along = clamp((place.x - origin.x) * heading.x + (place.y - origin.y) * heading.y, 0, length);
  return { x: origin.x + heading.x * along, y: origin.y + heading.y * along };
}

/** How far a place is from the edge of a warning at `origin`: below 0 inside it. */
export function clearanceFrom(origin: Point, warning: Warning, place: Point): number {
  return distanceBetween(nearestOnSpine(origin, warning, place), place) - warning.radius;
}

function hurtThoseInside(
  world: World,
  origin: Point,
  warning: Warning,
  targets: readonly Entity[],
  emit: Emit,
): void {
  const { side, kind, damage, struck } = warning;
  const span = warning.length + warning.radius;
  for (const victim of targets) {
    // Dozens of vents burn at once, and this rules out nearly everyone for next to nothing.
    if (victim.health === null || Math.abs(victim.position.x - origin.x) > span + victim.scale.width)
      continue;
    if (!isTargetOf(side, victim) || (kind === 'vent' && victim.layer !== 'ground')) continue;
    const isInside = clearanceFrom(origin, warning, victim.position) < radiusOf(victim) * CAUGHT_SHARE;
    if (!isInside || struck.includes(victim.id)) continue;
    const heading = headingTo(nearestOnSpine(origin, warning, victim.position), victim.position);
    const hit = { side, cause: kind, damage, heading, knockback: KNOCKBACK };
    if (hurt(world, victim, hit, emit)) struck.push(victim.id);
  }
}

function isCalledOff(world: World, warning: Warning): boolean {
  if (warning.owner === 0) return false;
  const owner = entityById(world, warning.owner);
  return !owner || sideOf(owner) !== warning.side || (owner.body?.stunTicks ?? 0) > 0;
}

/** Says whether it struck in this tick. */
export function ageWarning(
  world: World,
  entity: Entity,
  warning: Warning,
  targets: readonly Entity[],
  emit: Emit,
): boolean {
  if (isCalledOff(world, warning)) {
    remove(entity);
    return false;
  }
  if (warning.ticksLeft > 0) warning.ticksLeft -= 1;
  if (warning.ticksLeft > 0) return false;
  const { kind, radius, heading, length } = warning;
  const isStriking = warning.activeTicks === warning.activeTotal;
  if (isStriking) emit({ type: 'struck', ...entity.position, kind, radius, heading, length });
  if (warning.damage > 0) hurtThoseInside(world, entity.position, warning, targets, emit);
  warning.activeTicks -= 1;
  if (warning.activeTicks <= 0) remove(entity);
  return isStriking;
}
