// Swept collision: it follows the whole of a move, so nothing is skipped at any speed.
import type { Box, Point, Size } from './geometry.ts';

export interface Contact {
  /** The share of the move made before touching, from 0 to 1. */
  readonly time: number;
  /** The axis along which the two meet: `y` for a top or a bottom face. */
  readonly axis: 'x' | 'y';
  /** How far they overlap along that face: near 0 at a corner. */
  readonly overlap: number;
}

/** Rounding leaves a mover this far inside what it has just touched, at most. */
const SKIN = 1e-9;

/** When a mover `offset` from a box's centre comes within `reach` of it, on one axis. */
function entryTime(offset: number, reach: number, motion: number): number {
  if (motion === 0) return Math.abs(offset) < reach - SKIN ? -Infinity : Infinity;
  const ahead = motion > 0 ? -offset : offset;
  const isLeaving = ahead + reach < SKIN;
  return isLeaving ? Infinity : (ahead - reach) / Math.abs(motion);
}

/**
 * Where a box of `size`, moving from `centre` by `motion`, first meets another. One that starts inside
 * the other, slides along it or moves away from it meets nothing.
 */
export function sweep(centre: Point, size: Size, motion: Point, box: Box): Contact | undefined {
  const offsetX = centre.x - box.x - box.width / 2;
  const offsetY = centre.y - box.y - box.height / 2;
  const reachX = (size.width + box.width) / 2;
  const reachY = (size.height + box.height) / 2;
  const entryX = entryTime(offsetX, reachX, motion.x);
  const entryY = entryTime(offsetY, reachY, motion.y);
  const entry = Math.max(entryX, entryY);
  const startsInside = Math.abs(offsetX) < reachX - SKIN && Math.abs(offsetY) < reachY - SKIN;
  if (entry > 1 || startsInside) return undefined;

  const time = Math.max(0, entry);
  const axis = entryX > entryY ? 'x' : 'y';
  const overlap =
    axis === 'x'
      ? reachY - Math.abs(offsetY + motion.y * time)
      : reachX - Math.abs(offsetX + motion.x * time);
  return overlap < -SKIN ? undefined : { time, axis, overlap };
}

/**
 * Whether a contact comes before another. Of two at once the broader does, so a seam between boxes
 * is met as a flat face and not as a corner.
 */
export function precedes(contact: Contact, other: Contact | undefined): boolean {
  if (!other) return true;
  return Math.abs(contact.time - other.time) < SKIN
    ? contact.overlap > other.overlap
    : contact.time < other.time;
}
