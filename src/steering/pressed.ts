// What a replay shows as pressed.
import type { Point } from '../engine/geometry.ts';
import { DIRECTIONS, type Direction, seatAction } from './steering.ts';

export const POINTER = 'Mouse';

/** The keys that give a push, as a replay names them. */
export function keysOfPush({ x, y }: Point, seat: number): string[] {
  const isPushed: Record<Direction, boolean> = { up: y < 0, left: x < 0, down: y > 0, right: x > 0 };
  return DIRECTIONS.filter((way) => isPushed[way]).map((way) => keyOf(way, seat));
}

/** How a replay names the key of an action. */
export function keyOf(deed: string, seat = 0): string {
  return `{${seatAction(deed, seat)}}`;
}

/** The keys of those switches of an input that are on, where each has an action of the same name. */
export function keysOfSwitches<Deed extends string>(
  input: Readonly<Record<Deed, number>>,
  deeds: readonly Deed[],
  seat = 0,
): string[] {
  return deeds.filter((deed) => input[deed] !== 0).map((deed) => keyOf(deed, seat));
}
