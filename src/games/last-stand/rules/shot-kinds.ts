import type { Size } from '../../../engine/geometry.ts';

/** Robots fire orbs. Torpedoes are the Leviathan's, embers the Furnace's and sparks the Tempest's. */
export type ShotKind = 'orb' | 'torpedo' | 'ember' | 'spark';

/** Its size is as drawn. */
interface ShotRow extends Size {
  /** The part that hurts. */
  readonly hitBox: Size;
  /** Added to its `vy` each tick. */
  readonly gravity: number;
}

const ROUND_SHOT = { width: 40, height: 40, hitBox: { width: 24, height: 24 } };

export const SHOTS: Readonly<Record<ShotKind, ShotRow>> = {
  orb: { ...ROUND_SHOT, gravity: 0 },
  torpedo: { width: 100, height: 40, hitBox: { width: 80, height: 24 }, gravity: 0 },
  ember: { ...ROUND_SHOT, gravity: 0.07 },
  spark: { ...ROUND_SHOT, gravity: 0 },
};

/**
 * A `beam` lies level or stands upright. A `geyser` and `lightning` are columns, a `slam` is a block, and
 * `lava` floods the top or the bottom. A `lane` marks the way of a boss's charge.
 */
export type HazardKind = 'beam' | 'lane' | 'slam' | 'geyser' | 'lightning' | 'lava';

interface HazardRow {
  readonly warningSeconds: number;
  readonly activeSeconds: number;
  /** A lane does no harm itself: what comes down it does. */
  readonly hurts: boolean;
}

export const HAZARDS: Readonly<Record<HazardKind, HazardRow>> = {
  beam: { warningSeconds: 1.1, activeSeconds: 0.7, hurts: true },
  lane: { warningSeconds: 1.3, activeSeconds: 2, hurts: false },
  slam: { warningSeconds: 1.2, activeSeconds: 0.35, hurts: true },
  geyser: { warningSeconds: 1.2, activeSeconds: 0.8, hurts: true },
  lightning: { warningSeconds: 1, activeSeconds: 0.3, hurts: true },
  lava: { warningSeconds: 1.6, activeSeconds: 3, hurts: true },
};
