import type { Size } from '../../../engine/geometry.ts';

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
