import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween, headingTo } from '../../../engine/heading.ts';
import { type Hazard, PLANETS } from '../rules/planets.ts';
import { HAZARD, tileAt } from '../rules/terrain/terrain.ts';
import { COURSE_TICKS, type Course, courseAlong, placeAfter, STILL } from './course.ts';
import { crowdingAt, riskOf, SOON_TICKS } from './risk.ts';
import { isShielded, type Situation } from './situation.ts';

/** Where it wants to be: anywhere between two distances from a place. */
export interface Station {
  readonly centre: Point;
  readonly nearest: number;
  readonly farthest: number;
}

/** Costs are in pixels of distance from the station. Each is less than a step gains, so none can trap it. */
const HAZARD_COSTS: Readonly<Record<Hazard, number>> = { bog: 4, ice: 3, vent: 4, rift: 12 };
/** For a turn right about. */
const SWERVE_COST = 7;
/** For a course that ends at a wall, while there is something to run from. */
const CORNER_COST = 9;
/** Foes further off than this, in pixels, cannot crowd it soon. */
const CROWD_RANGE = 75;
/** Further than it can walk in `SOON_TICKS`, in pixels. */
const LEAD = 40;

function distanceFrom({ centre, nearest, farthest }: Station, place: Point): number {
  const distance = distanceBetween(centre, place);
  return Math.max(0, distance - farthest, nearest - distance);
}

/** The course that best trades reaching a station against being hit. `last` is the heading until now. */
export function steer(
  situation: Situation,
  station: Station,
  headings: readonly Point[],
  last: Point,
): Course {
  const { view, place, seen } = situation;
  const isBold = isShielded(situation);
  const crowd = isBold ? [] : seen.foes.filter((foe) => distanceBetween(foe, place) < CROWD_RANGE);
  const hazardCost = HAZARD_COSTS[PLANETS[view.planet].hazard];

  const costOf = (course: Course, limit: number): number => {
    const soon = placeAfter(course, SOON_TICKS);
    let cost = distanceFrom(station, soon) + (SWERVE_COST * distanceBetween(course.heading, last)) / 2;
    if (tileAt(view.terrain, soon) === HAZARD) cost += hazardCost;
    if (crowd.length > 0) cost += CORNER_COST * (1 - course.ticks / COURSE_TICKS);
    if (cost >= limit || isBold) return cost;
    return cost + crowdingAt(soon, crowd) + riskOf(course, seen);
  };

  let best = courseAlong(situation, STILL);
  let least = costOf(best, Infinity);
  for (const heading of headings) {
    const course = courseAlong(situation, heading);
    const cost = costOf(course, least);
    if (cost >= least) continue;
    best = course;
    least = cost;
  }
  return best;
}

/** A station that leads through a waypoint at full speed, however near that is. */
export function through(place: Point, waypoint: Point): Station {
  const { x, y } = headingTo(place, waypoint);
  return { centre: { x: place.x + x * LEAD, y: place.y + y * LEAD }, nearest: 0, farthest: 0 };
}
