// Directions without `Math.sin`, whose last bits differ between machines. Angles are in whole turns,
// clockwise on a screen from pointing right.
import type { Point } from './geometry.ts';

/** The divisors of the sine's series, innermost first: 2 * 3, 4 * 5 and so on. */
const SERIES = [110, 72, 42, 20, 6];

/** Right to within a ten-millionth. */
export function sine(turns: number): number {
  const nearest = turns - Math.round(turns);
  // The series is best near 0, and the sine is the same either side of a quarter turn.
  const folded = Math.abs(nearest) > 0.25 ? Math.sign(nearest) / 2 - nearest : nearest;
  const radians = folded * 2 * Math.PI;
  let sum = 1;
  for (const divisor of SERIES) sum = 1 - (sum * radians * radians) / divisor;
  return radians * sum;
}

/** A heading has length 1. */
export function headingAt(turns: number): Point {
  return { x: sine(turns + 0.25), y: sine(turns) };
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceBetween(one: Point, other: Point): number {
  return lengthOf(other.x - one.x, other.y - one.y);
}

/** From a place to itself is to the right. */
export function headingTo(from: Point, to: Point): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const distance = lengthOf(x, y);
  // A compiler can do without the object only where there is no choice between two.
  return { x: distance === 0 ? 1 : x / distance, y: distance === 0 ? 0 : y / distance };
}

export function turned(heading: Point, turns: number): Point {
  const by = headingAt(turns);
  return { x: heading.x * by.x - heading.y * by.y, y: heading.x * by.y + heading.y * by.x };
}
