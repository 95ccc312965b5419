// How dangerous a course is. It is solved, never stepped through, which is what keeps the bots cheap.
import type { Course } from './course.ts';
import type { Threat } from './threats.ts';

/** In units of distance from the goal: how far out of its way a bot will go to avoid each. */
const COSTS = { hit: 30_000, nearMiss: 1500 };
/** A danger this far off counts half, since there is time to think again. */
const HALVING_TICKS = 10;
/** Staying in harm's way this long counts double, so that a hero who is caught makes for the way out. */
const LINGERING_TICKS = 20;

/** When a gap that changes at a steady rate closes to within `reach`. With `-reach`, when it opens again. */
function crossing(gap: number, rate: number, reach: number): number {
  if (rate !== 0) return -gap / rate - reach / Math.abs(rate);
  const isWithin = Math.abs(gap) < Math.abs(reach);
  return isWithin && reach > 0 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

/** The weight of the time spent within `berth` of a threat, on one leg of a course. 0 if there is none. */
function exposureOnLeg(course: Course, threat: Threat, berth: number, isFlying: boolean): number {
  const flown = isFlying ? 0 : course.ticks;
  const gapY = threat.y - course.start.y - course.vy * flown;
  const rateY = isFlying ? threat.vy - course.vy : threat.vy;
  const reachY = threat.reachY + berth;
  const legEnd = isFlying ? Math.min(course.ticks, threat.until) : threat.until;
  const levelFrom = Math.max(flown, threat.from, crossing(gapY, rateY, reachY));
  const levelUntil = Math.min(legEnd, crossing(gapY, rateY, -reachY));
  if (levelFrom >= levelUntil) return 0;

  const gapX = threat.x - course.start.x - course.vx * flown;
  const rateX = isFlying ? threat.vx - course.vx : threat.vx;
  const reachX = threat.reachX + berth;
  const from = Math.max(levelFrom, crossing(gapX, rateX, reachX));
  const until = Math.min(levelUntil, crossing(gapX, rateX, -reachX));
  if (from >= until) return 0;
  return (1 + Math.min(1, (until - from) / LINGERING_TICKS)) / (1 + from / HALVING_TICKS);
}

function exposure(course: Course, threat: Threat, berth: number): number {
  return Math.max(exposureOnLeg(course, threat, berth, true), exposureOnLeg(course, threat, berth, false));
}

/** `berth` is the room it likes to leave, in units. Counting stops once the risk is past `limit`. */
export function riskOf(course: Course, threats: readonly Threat[], berth: number, limit: number): number {
  let risk = 0;
  for (const threat of threats) {
    const nearness = exposure(course, threat, berth);
    if (nearness === 0) continue;
    const closeness = exposure(course, threat, berth / 2);
    risk += COSTS.nearMiss * (nearness + 2 * closeness) + COSTS.hit * exposure(course, threat, 0);
    if (risk > limit) break;
  }
  return risk;
}

export function isHitWithin(course: Course, threats: readonly Threat[], ticks: number): boolean {
  return threats.some(
    (threat) => exposure(course, { ...threat, until: Math.min(ticks, threat.until) }, 0) > 0,
  );
}
