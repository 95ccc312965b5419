import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';

/** In units, at any window size. */
export const FIELD: Size = { width: 1600, height: 900 };

/** As drawn. It keeps the hero on the field, and collects pickups. */
export const HERO_SIZE: Size = { width: 110, height: 110 };
/** The part of the hero that can be hurt. */
export const HERO_HIT_BOX: Size = { width: 36, height: 44 };
/** In units a second. */
export const HERO_SPEED = 500;
/** Bullets leave this far ahead of the hero's centre. */
export const MUZZLE_REACH = 55;

/** From units a second to units a tick. */
export function perTick(speed: number): number {
  return speed / TICKS_PER_SECOND;
}

/** Whether a place is on the field, or within a margin round it. */
export function isOnField({ x, y }: Point, margin = 0): boolean {
  return x >= -margin && x <= FIELD.width + margin && y >= -margin && y <= FIELD.height + margin;
}

/** The nearest place at which something of this size is wholly on the field. */
export function keptOnField({ x, y }: Point, { width, height }: Size): Point {
  return {
    x: clamp(x, width / 2, FIELD.width - width / 2),
    y: clamp(y, height / 2, FIELD.height - height / 2),
  };
}
