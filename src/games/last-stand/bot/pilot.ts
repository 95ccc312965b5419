import type { Point } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';
import { CENTRED, type Course, courseFrom, courseTo, EIGHT_WAYS, placeAfter, type Stick } from './course.ts';
import { chooseGoal } from './goal.ts';
import { isHitWithin, riskOf } from './risk.ts';
import type { Sighting } from './sighting.ts';

export interface Style {
  /** The room that it likes to leave around a threat, in units. */
  readonly berth: number;
  /** Whether it can steer at any angle and speed, or only in the eight ways of the keys. */
  readonly hasStick: boolean;
  /** It bombs when its best course is still hit this soon. */
  readonly panicTicks: number;
}

export interface Decision {
  readonly stick: Stick;
  readonly bombs: boolean;
}

/** From a sidestep to a flight across half the field. */
const COURSE_TICKS = [6, 14, 28, 56];
const EASE_TICKS = 10;
/** A course is judged by where it has led this soon, as well as by where it ends. */
const SOON_TICKS = 6;
/** Being level with a target matters more than the range to it. */
const RANGE_SHARE = 0.5;
/** For each notch that the stick must move, in units of distance from the goal. */
const SWERVE_COST = 1.5;
/** Nearer than this to the top, the bottom or the back, a hero has fewer ways out. */
const EDGE = { room: 130, costPerUnit: 0.6 };

function distanceFromGoal({ x, y }: Point, goal: Point): number {
  return RANGE_SHARE * Math.abs(goal.x - x) + Math.abs(goal.y - y);
}

function crampOf({ x, y }: Point): number {
  return Math.max(0, EDGE.room - x) + Math.max(0, EDGE.room - Math.min(y, FIELD.height - y));
}

/** Chooses a goal, and the course that best trades reaching it against being hit. */
export class Pilot {
  private goal: Point;
  private stick = CENTRED;

  constructor(
    private readonly style: Style,
    private readonly home: Point,
  ) {
    this.goal = home;
  }

  decide({ threats, lures, mayBomb }: Sighting, place: Point): Decision {
    const { berth, hasStick, panicTicks } = this.style;
    this.goal = chooseGoal(lures, place, this.home, this.goal);

    let best = hasStick ? courseTo(place, this.goal, EASE_TICKS) : courseFrom(place, CENTRED, 0);
    const risk = riskOf(best, threats, berth, Number.POSITIVE_INFINITY);
    let leastCost = this.detourOf(best) + risk;
    // Most of the time the straight way is clear, and nothing else need be weighed.
    for (const course of hasStick && risk === 0 ? [] : coursesFrom(place)) {
      const detour = this.detourOf(course);
      if (detour >= leastCost) continue;
      const cost = detour + riskOf(course, threats, berth, leastCost - detour);
      if (cost >= leastCost) continue;
      best = course;
      leastCost = cost;
    }

    this.stick = best.stick;
    return { stick: best.stick, bombs: mayBomb && risk > 0 && isHitWithin(best, threats, panicTicks) };
  }

  /** What a course costs, apart from its risk. */
  private detourOf(course: Course): number {
    const { goal, stick } = this;
    const end = placeAfter(course, course.ticks);
    const astray = distanceFromGoal(end, goal) + distanceFromGoal(placeAfter(course, SOON_TICKS), goal);
    const swerve = Math.abs(course.stick.x - stick.x) + Math.abs(course.stick.y - stick.y);
    return astray / 2 + SWERVE_COST * swerve + EDGE.costPerUnit * crampOf(end);
  }
}

/** None presses against an edge: the hero would slide along it, off the course that was weighed. */
function coursesFrom(place: Point): Course[] {
  const courses = [courseFrom(place, CENTRED, 0)];
  for (const ticks of COURSE_TICKS) {
    for (const stick of EIGHT_WAYS) {
      const course = courseFrom(place, stick, ticks);
      if (course.ticks >= 1) courses.push(course);
    }
  }
  return courses;
}
