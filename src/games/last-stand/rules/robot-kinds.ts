import type { Size } from '../../../engine/geometry.ts';

export type RobotKind =
  'drone' | 'rotor' | 'shark' | 'bulwark' | 'splitter' | 'mite' | 'mine' | 'carrier' | 'warden';

/** Its size is as drawn, and as bullets meet it. */
interface RobotRow extends Size {
  readonly name: string;
  readonly health: number;
  /** In Onslaught, a hundred times this, and then times the combo. */
  readonly points: number;
  /** In units a second. */
  readonly speed: number;
  /** Whether it turns plain bullets away, except while it warns or attacks. */
  readonly isArmoured?: boolean;
  /** Whether bullets only set it off, and cannot destroy it. */
  readonly hasFuse?: boolean;
  /** It leaves two of these. */
  readonly splitsInto?: RobotKind;
  /** Whether it stops piercing bullets. */
  readonly isBoss?: boolean;
}

export const ROBOTS: Readonly<Record<RobotKind, RobotRow>> = {
  drone: { name: 'Drone', width: 90, height: 90, health: 1, points: 1, speed: 280 },
  rotor: { name: 'Rotor', width: 100, height: 100, health: 5, points: 3, speed: 260 },
  shark: { name: 'Shark', width: 120, height: 80, health: 4, points: 3, speed: 320 },
  bulwark: { name: 'Bulwark', width: 100, height: 120, health: 8, points: 5, speed: 130, isArmoured: true },
  splitter: {
    name: 'Splitter',
    width: 100,
    height: 100,
    health: 5,
    points: 2,
    speed: 170,
    splitsInto: 'mite',
  },
  mite: { name: 'Mite', width: 60, height: 60, health: 1, points: 1, speed: 300 },
  mine: { name: 'Mine', width: 80, height: 80, health: 2, points: 2, speed: 140, hasFuse: true },
  carrier: { name: 'Carrier', width: 220, height: 140, health: 36, points: 10, speed: 90 },
  warden: { name: 'Warden', width: 180, height: 200, health: 5, points: 3, speed: 200, isBoss: true },
};

/** A hero is hurt only by this share of an enemy's width and height, so a brush with its outline is a miss. */
export const CRASH_SHARE = 0.9;
