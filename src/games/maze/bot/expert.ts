// It knows the floor by heart, walks the best tour, and thinks ahead only while a professor is near.
import { layoutOf, tileBeside } from '../rules/layout.ts';
import type { Observation } from '../rules/observation.ts';
import type { Floor, Professor } from '../rules/state.ts';
import { WAYS } from '../rules/ways.ts';
import { Atlas } from './atlas.ts';
import { planDodge, type Resolve } from './dodge.ts';
import { imagine } from './foresight.ts';
import { type Mind, PAUSE, type Stride, tileOf, tilesApart } from './stride.ts';
import { type Leg, legFrom, planTour } from './tour.ts';

/** A little beyond the longest sight. */
const WARY_TILES = 9;
/** With no way past in view, it walks on this far before it looks again, and may take a lecture. */
const BLIND_STRIDES = 2;

function professorsWithin({ floor, student }: Observation, tiles: number): Professor[] {
  return floor.professors.filter((each) => each.mood !== 'defeated' && tilesApart(each, student) <= tiles);
}

/** It only ever falls, so the tour changes only so often, and every tour comes to an end. */
function unfinishedBusiness({ items, professors }: Floor): number {
  return professors.reduce((sum, { hitsLeft }) => sum + hitsLeft, items.length);
}

function strideAlong({ floor, student }: Observation, { steps }: Leg): Stride {
  const { grid } = layoutOf(floor);
  const tile = tileOf(floor, student);
  const way = [student.facing, ...WAYS].find(
    (each) => steps.to(tileBeside(grid, tile, each)) < steps.to(tile),
  );
  return way === undefined ? PAUSE : { way, throws: false };
}

export class Expert implements Mind {
  private readonly atlas: Atlas;
  private leg: Leg | undefined;
  private business = 0;
  /** The next one last. */
  private dodge: Stride[] = [];
  private blindStrides = 0;
  private openDoors = 0;

  constructor(
    floor: Floor,
    private readonly resolve: Resolve,
  ) {
    this.atlas = new Atlas(floor);
  }

  nextStride(observation: Observation): Stride {
    this.noticeDoors(observation.floor);
    const leg = this.presentLeg(observation);
    if (this.blindStrides > 0) {
      this.blindStrides -= 1;
    } else if (this.dodge.length === 0 && professorsWithin(observation, WARY_TILES).length > 0) {
      const world = imagine(observation, professorsWithin(observation, this.resolve.foreseenSteps));
      this.dodge = planDodge(world, layoutOf(observation.floor), leg, this.resolve);
      if (this.dodge.length === 0) this.blindStrides = BLIND_STRIDES;
    }
    return this.dodge.pop() ?? strideAlong(observation, leg);
  }

  /** A dodge is foreseen with the doors as they are, and the Dean likes to wait behind a locked one. */
  private noticeDoors({ doors }: Floor): void {
    const openDoors = doors.filter(({ isOpen }) => isOpen).length;
    if (openDoors === this.openDoors) return;
    this.openDoors = openDoors;
    this.dodge = [];
    this.blindStrides = 0;
  }

  private presentLeg(observation: Observation): Leg {
    const { floor, student } = observation;
    const business = unfinishedBusiness(floor);
    if (!this.leg || (business !== this.business && this.dodge.length === 0)) {
      this.leg = planTour(observation, this.atlas);
      this.business = business;
    }
    this.leg = legFrom(this.leg, tileOf(floor, student));
    return this.leg;
  }
}
