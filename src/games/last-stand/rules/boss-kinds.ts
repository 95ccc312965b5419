import type { Point, Size } from '../../../engine/geometry.ts';

export type BossKind = 'iron-warden' | 'leviathan' | 'furnace' | 'tempest' | 'overmind';

export type AttackId =
  // The Iron Warden: fans from its arm, a beam from its chest, a slam, and walls of shots with a gap.
  | 'cannon'
  | 'chest-beam'
  | 'claw'
  | 'barrage'
  // The Leviathan: level torpedoes, a charge along a lane, columns of water, and sharks.
  | 'torpedoes'
  | 'ram'
  | 'geysers'
  | 'school'
  // The Furnace: slams, falling embers, lava over half the field, and splitters.
  | 'hammers'
  | 'embers'
  | 'pour'
  | 'castings'
  // The Tempest: columns of lightning, a stream of aimed sparks, mines, and walls of sparks.
  | 'lightning'
  | 'gatling'
  | 'minefield'
  | 'squall'
  // The Overmind: beams that hunt, a spiral, rings, a lattice of beams, and drones.
  | 'gaze'
  | 'spiral'
  | 'rings'
  | 'lattice'
  | 'swarm';

type Attacks = readonly [AttackId, ...AttackId[]];

/** Its size is as drawn, and as bullets meet it. */
interface BossRow extends Size {
  readonly name: string;
  readonly health: number;
  /** Each phase takes a third of its health, and makes its attacks in turn. */
  readonly phases: readonly [Attacks, Attacks, Attacks];
  /** Whether it is shut, like a bulwark, except while it warns or attacks. */
  readonly isArmoured?: boolean;
  /** How far it roams either way from its post. */
  readonly roam: Point;
  /** Whether it keeps level with a hero. */
  readonly stalks?: boolean;
}

export const BOSSES: Readonly<Record<BossKind, BossRow>> = {
  'iron-warden': {
    name: 'Iron Warden',
    width: 340,
    height: 420,
    health: 420,
    roam: { x: 40, y: 0 },
    stalks: true,
    phases: [
      ['cannon', 'chest-beam'],
      ['claw', 'cannon', 'chest-beam'],
      ['barrage', 'claw', 'cannon', 'chest-beam'],
    ],
  },
  leviathan: {
    name: 'Leviathan',
    width: 420,
    height: 240,
    health: 520,
    roam: { x: 30, y: 260 },
    phases: [
      ['torpedoes', 'ram'],
      ['geysers', 'torpedoes', 'ram'],
      ['school', 'ram', 'geysers', 'torpedoes'],
    ],
  },
  furnace: {
    name: 'Furnace',
    width: 360,
    height: 420,
    health: 640,
    roam: { x: 0, y: 70 },
    isArmoured: true,
    phases: [
      ['hammers', 'embers'],
      ['pour', 'hammers', 'castings', 'embers'],
      ['pour', 'embers', 'hammers', 'castings'],
    ],
  },
  tempest: {
    name: 'Tempest',
    width: 420,
    height: 280,
    health: 700,
    roam: { x: 130, y: 270 },
    phases: [
      ['gatling', 'lightning'],
      ['squall', 'lightning', 'minefield', 'gatling'],
      ['lightning', 'squall', 'gatling', 'minefield'],
    ],
  },
  overmind: {
    name: 'Overmind',
    width: 400,
    height: 400,
    health: 960,
    roam: { x: 70, y: 130 },
    phases: [
      ['rings', 'gaze', 'swarm'],
      ['spiral', 'lattice', 'gaze'],
      ['lattice', 'rings', 'swarm', 'spiral', 'gaze'],
    ],
  },
};
