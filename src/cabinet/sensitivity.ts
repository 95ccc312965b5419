// The player's choice of how much a small movement does. At 1, nothing changes.
import type { Point } from '../engine/geometry.ts';

/** A finger's place on the glass, such that each slide from there is so many times as long. */
export function stretched({ x, y }: Point, sensitivity: number): Point {
  return { x: x * sensitivity, y: y * sensitivity };
}

/** A stick's tilt. A full tilt stays full, so that no choice costs the player any speed. */
export function bent(tilt: Point, sensitivity: number): Point {
  const strength = Math.hypot(tilt.x, tilt.y);
  if (strength === 0 || strength >= 1 || sensitivity === 1) return tilt;
  return stretched(tilt, strength ** (1 / sensitivity) / strength);
}
