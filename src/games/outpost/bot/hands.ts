import type { Point } from '../../../engine/geometry.ts';
import { FULL_MOVE, type OutpostInput } from '../rules/input.ts';

/** What stays pressed until the next decision: the way to walk, the aim and the trigger. */
export function held({ x, y, aim, fire }: OutpostInput): OutpostInput {
  return { x, y, aim, fire, strike: 0, dodge: 0, interact: 0, use: 0, order: 0 };
}

/** The stick at full tilt. Adding 0 turns -0, which a replay cannot hold, into 0. */
export function stickFor(heading: Point): Point {
  return { x: Math.round(heading.x * FULL_MOVE) + 0, y: Math.round(heading.y * FULL_MOVE) + 0 };
}
