// How a ball meets a boss's round parts. Nothing here changes the game, so bots look ahead with it.
import type { Point } from '../../../../engine/geometry.ts';
import { headingTo } from '../../../../engine/heading.ts';
import type { Contact } from '../../../../engine/sweep.ts';
import { DOWN, steer, UP } from '../ball.ts';
import { BALL_SIZE, CELL_ASPECT } from '../board.ts';
import type { Ball } from '../state.ts';
import { ENTRANCE_TICKS } from './parts.ts';
import type { Boss, Part } from './state.ts';

export interface PartObstacle {
  readonly type: 'part';
  readonly part: Part;
  readonly contact: Contact;
}

const BALL_RADIUS = BALL_SIZE.width / 2;
/** A ball deeper in a part than this many columns is inside it, and not merely touching. */
const SKIN = 1e-6;
/** The least of a heading that leads away from a part that has just been met. */
const LEAST_PARTING = 0.05;

export function isSolid(boss: Boss): boolean {
  return boss.ticks >= ENTRANCE_TICKS && boss.health > 0;
}

/** From a part's centre, as it looks: in columns both ways. */
function offsetFrom(part: Part, { x, y }: Point): Point {
  return { x: x - part.x, y: (y - part.y) * CELL_ASPECT };
}

export function isInside(part: Part, ball: Point): boolean {
  const reach = part.radius + BALL_RADIUS - SKIN;
  const across = ball.x - part.x;
  const down = (ball.y - part.y) * CELL_ASPECT;
  return across * across + down * down < reach * reach;
}

export function partAround(boss: Boss, ball: Point): Part | undefined {
  for (const part of boss.parts) if (isInside(part, ball)) return part;
  return undefined;
}

/** Whether a ball was outside every part before their last move. */
export function wasClear(boss: Boss, ball: Point): boolean {
  return !boss.parts.some((part) => isInside(part, { x: ball.x + part.vx, y: ball.y + part.vy }));
}

/** The share of a move after which something of a radius, that is closing on a part, touches it. */
function timeToTouch(part: Part, from: Point, motion: Point, radius: number): number {
  const { x, y } = offsetFrom(part, from);
  const down = motion.y * CELL_ASPECT;
  const closing = -(x * motion.x + y * down);
  if (closing <= 0) return Infinity;
  const reach = part.radius + radius;
  const squaredMove = motion.x * motion.x + down * down;
  const discriminant = closing * closing - squaredMove * (x * x + y * y - reach * reach);
  return discriminant < 0 ? Infinity : Math.max(0, (closing - Math.sqrt(discriminant)) / squaredMove);
}

/** The first part that something of a radius meets in a move. */
export function firstPart(boss: Boss, from: Point, motion: Point, radius: number): PartObstacle | undefined {
  if (!isSolid(boss)) return undefined;
  let first: PartObstacle | undefined;
  for (const part of boss.parts) {
    const time = timeToTouch(part, from, motion, radius);
    if (time > (first?.contact.time ?? 1)) continue;
    first = { type: 'part', part, contact: { time, axis: 'y', overlap: 0 } };
  }
  return first;
}

/** A ball that a part has moved onto meets nothing of the boss until it is out, so it is never trapped. */
export function partInTheWay(boss: Boss | null, ball: Point, motion: Point): PartObstacle | undefined {
  if (!boss) return undefined;
  const first = firstPart(boss, ball, motion, BALL_RADIUS);
  return first && !partAround(boss, ball) ? first : undefined;
}

/** Turns a ball that touches a part, always to a heading that leads away from it. */
export function glanceOffPart(ball: Ball, part: Part): void {
  const normal = headingTo({ x: 0, y: 0 }, offsetFrom(part, ball));
  const parting = (): number => ball.dx * normal.x + ball.dy * normal.y;
  const push = -2 * Math.min(0, parting());
  steer(ball, ball.dx + push * normal.x, ball.dy + push * normal.y < 0 ? UP : DOWN);
  // No ball may fly level, and the nearest heading that is allowed can lead back into the part.
  if (parting() < LEAST_PARTING) steer(ball, normal.x, normal.y < 0 ? UP : DOWN);
}
