import type { AttackId } from './boss-kinds.ts';
import type { HazardKind } from './shot-kinds.ts';
import {
  chestBeam,
  emberShower,
  fanOf,
  gatlingRound,
  joined,
  lattice,
  perilOnHero,
  ramLane,
  ring,
  spiralTurn,
  summon,
  torpedoSalvo,
  type Volley,
  wallOf,
} from './volleys.ts';

export interface Attack {
  readonly volley: Volley;
  /** How many volleys it has, in each of the boss's phases. */
  readonly counts: readonly [number, number, number];
  /** From one volley to the next, and from the last to the attack's end. */
  readonly seconds: number;
  /** What it lays. Its volleys then begin with the boss's warning, so that the first lands as that ends. */
  readonly marks?: HazardKind;
  /** Without one, the boss roams as usual. Either way it first moves level with where it aims. */
  readonly stance?: 'braced' | 'charging';
}

const ONCE = [1, 1, 1] as const;

// In later phases, these give the hero two things to watch.
const geyser = joined(perilOnHero('geyser'), 2, torpedoSalvo);
const hammer = joined(perilOnHero('slam'), 1, emberShower);
const bolt = joined(perilOnHero('lightning'), 1, fanOf('spark'));
const gaze = joined(perilOnHero('level-beam'), 1, ring);
const cage = joined(lattice, 1, ring);
const whirl = joined(spiralTurn, 2, gatlingRound);
const pulse = joined(ring, 2, fanOf('orb'));

export const ATTACKS: Readonly<Record<AttackId, Attack>> = {
  cannon: { volley: fanOf('orb'), counts: [3, 3, 4], seconds: 0.8 },
  'chest-beam': { volley: chestBeam, counts: ONCE, seconds: 0.8, marks: 'beam', stance: 'braced' },
  claw: { volley: perilOnHero('slam'), counts: [1, 2, 3], seconds: 0.9, marks: 'slam' },
  barrage: { volley: wallOf('orb'), counts: [2, 2, 2], seconds: 1.8 },

  torpedoes: { volley: torpedoSalvo, counts: [5, 6, 7], seconds: 0.55 },
  ram: { volley: ramLane, counts: ONCE, seconds: 2, marks: 'lane', stance: 'charging' },
  geysers: { volley: geyser, counts: [2, 3, 4], seconds: 1.1, marks: 'geyser' },
  school: { volley: summon('shark-pack'), counts: ONCE, seconds: 2.5 },

  hammers: { volley: hammer, counts: [3, 4, 5], seconds: 0.75, marks: 'slam' },
  embers: { volley: emberShower, counts: [3, 4, 5], seconds: 0.8 },
  pour: { volley: perilOnHero('lava'), counts: ONCE, seconds: 0.5, marks: 'lava' },
  castings: { volley: summon('splitter-trio'), counts: ONCE, seconds: 1.5 },

  lightning: { volley: bolt, counts: [3, 4, 6], seconds: 0.65, marks: 'lightning' },
  gatling: { volley: gatlingRound, counts: [12, 15, 18], seconds: 0.18 },
  minefield: { volley: summon('minefield'), counts: ONCE, seconds: 2 },
  squall: { volley: wallOf('spark'), counts: [2, 3, 4], seconds: 1.4 },

  gaze: { volley: gaze, counts: [4, 6, 7], seconds: 0.8, marks: 'beam' },
  spiral: { volley: whirl, counts: [16, 18, 24], seconds: 0.22 },
  rings: { volley: pulse, counts: [5, 6, 7], seconds: 0.65 },
  lattice: { volley: cage, counts: [1, 2, 3], seconds: 1.9, marks: 'beam' },
  swarm: { volley: summon('scissors'), counts: [1, 1, 2], seconds: 1.5 },
};
