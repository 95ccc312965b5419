// What to fetch on the way out, and in which order. It takes no notice of professors.
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { ITEMS } from '../rules/item-kinds.ts';
import type { Observation } from '../rules/observation.ts';
import { isOnTheFloor } from '../rules/pencils.ts';
import type { Steps } from '../rules/plans/steps.ts';
import { TICKS_PER_TILE } from '../rules/tuning.ts';
import { ANY_EXIT, type Atlas } from './atlas.ts';
import { tileOf, tilesApart } from './stride.ts';

/** A point takes a second off the result. */
const STEPS_PER_POINT = TICKS_PER_SECOND / TICKS_PER_TILE;
/** About what a dodge costs, which is what a pencil saves. */
const PENCIL_WORTH_STEPS = 7;
/** Every order of the stops is weighed, so of many prizes only the nearest are. */
const MOST_PRIZES = 4;

interface Stop {
  readonly tile: number;
  /** In steps. */
  readonly worth: number;
  readonly pieces: number;
}

export interface Leg {
  /** To the leg's goal. */
  readonly steps: Steps;
  /** From there to the end of the tour. */
  readonly stepsAfter: number;
  readonly next?: Leg;
}

interface Option {
  /** The steps, less the worth of what they fetch. */
  readonly cost: number;
  readonly leg: Leg;
}

export function stepsLeft(leg: Leg, tile: number): number {
  return leg.steps.to(tile) + leg.stepsAfter;
}

/** The leg to walk after coming to a tile. */
export function legFrom(leg: Leg, tile: number): Leg {
  return leg.next && leg.steps.to(tile) === 0 ? legFrom(leg.next, tile) : leg;
}

function stopsWorthWeighing({ floor, student }: Observation): Stop[] {
  const isAnyLocked = floor.doors.some((door) => door.pieces > student.pieces);
  const isAnyStanding = floor.professors.some(({ mood }) => mood !== 'defeated');
  const pieces = floor.items.filter(({ kind }) => kind === 'piece' && isAnyLocked);
  const pencils = isAnyStanding ? floor.pencils.filter(isOnTheFloor) : [];
  const prizes = floor.items
    .filter(({ kind }) => kind !== 'piece')
    .sort((one, other) => tilesApart(one, student) - tilesApart(other, student))
    .slice(0, MOST_PRIZES);
  return [
    ...pieces.map(({ tile }) => ({ tile, worth: 0, pieces: 1 })),
    ...prizes.map(({ tile, kind }) => ({ tile, worth: ITEMS[kind].points * STEPS_PER_POINT, pieces: 0 })),
    ...pencils.map((pencil) => ({ tile: tileOf(floor, pencil), worth: PENCIL_WORTH_STEPS, pieces: 0 })),
  ];
}

/** The first leg of the tour with the lowest result. */
export function planTour(observation: Observation, atlas: Atlas): Leg {
  const { floor, student } = observation;
  const stops = stopsWorthWeighing(observation);
  atlas.forgetAllBut(stops.map(({ tile }) => tile));
  const known = new Map<number, Option>();

  /** `visited` has a bit for each stop. */
  function bestFrom(tile: number, visited: number, pieces: number): Option {
    const key = visited * floor.columns * floor.rows + tile;
    const option = known.get(key) ?? weigh(tile, visited, pieces);
    known.set(key, option);
    return option;
  }

  function weigh(tile: number, visited: number, pieces: number): Option {
    const wayOut = atlas.stepsTo(ANY_EXIT, pieces);
    let best: Option = { cost: wayOut.to(tile), leg: { steps: wayOut, stepsAfter: 0 } };
    for (const [index, stop] of stops.entries()) {
      const bit = 1 << index;
      if (visited & bit) continue;
      const steps = atlas.stepsTo(stop.tile, pieces);
      if (!steps.reaches(tile)) continue;
      const rest = bestFrom(stop.tile, visited | bit, pieces + stop.pieces);
      const cost = steps.to(tile) - stop.worth + rest.cost;
      if (cost >= best.cost) continue;
      best = { cost, leg: { steps, stepsAfter: stepsLeft(rest.leg, stop.tile), next: rest.leg } };
    }
    return best;
  }

  return bestFrom(tileOf(floor, student), 0, student.pieces).leg;
}
