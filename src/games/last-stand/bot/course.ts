// The few moves that a bot weighs: fly one way for a while, and then hover.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { FIELD, HERO_SIZE, HERO_SPEED, perTick } from '../rules/field.ts';
import { FULL_MOVE } from '../rules/input.ts';

/** In units a tick. */
export const TOP_SPEED = perTick(HERO_SPEED);

/** A position of the stick, in the units of an input. */
export type Stick = Readonly<Point>;

export const CENTRED: Stick = { x: 0, y: 0 };

export const EIGHT_WAYS: readonly Stick[] = [-FULL_MOVE, 0, FULL_MOVE]
  .flatMap((x) => [-FULL_MOVE, 0, FULL_MOVE].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export interface Course {
  readonly stick: Stick;
  readonly start: Readonly<Point>;
  /** In units a tick. */
  readonly vx: number;
  readonly vy: number;
  /** For how long it flies. */
  readonly ticks: number;
}

const MARGIN: Readonly<Point> = { x: HERO_SIZE.width / 2, y: HERO_SIZE.height / 2 };

function ticksToEdge(place: number, speed: number, margin: number, length: number): number {
  if (speed === 0) return Number.POSITIVE_INFINITY;
  return Math.max(0, ((speed < 0 ? margin : length - margin) - place) / speed);
}

/** It is cut short at the edge of the field. */
export function courseFrom(start: Point, stick: Stick, ticks: number): Course {
  const pace = TOP_SPEED / Math.max(FULL_MOVE, Math.sqrt(stick.x * stick.x + stick.y * stick.y));
  const vx = stick.x * pace;
  const vy = stick.y * pace;
  const across = ticksToEdge(start.x, vx, MARGIN.x, FIELD.width);
  const down = ticksToEdge(start.y, vy, MARGIN.y, FIELD.height);
  return { stick, start, vx, vy, ticks: Math.min(ticks, across, down) };
}

export function placeAfter({ start, vx, vy, ticks }: Course, elapsed: number): Point {
  const flown = Math.min(ticks, elapsed);
  return { x: start.x + vx * flown, y: start.y + vy * flown };
}

/** Straight to a place, and more slowly once it is less than `easeTicks` away. */
export function courseTo(start: Point, goal: Point, easeTicks: number): Course {
  const ticks = Math.max(easeTicks, distanceBetween(start, goal) / TOP_SPEED);
  const tilt = (length: number): number => Math.round((FULL_MOVE * length) / (TOP_SPEED * ticks));
  return courseFrom(start, { x: tilt(goal.x - start.x), y: tilt(goal.y - start.y) }, ticks);
}
