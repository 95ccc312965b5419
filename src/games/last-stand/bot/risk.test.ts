import { expect, test } from 'vitest';
import { createRandom, pick, randomBetween } from '../../../engine/random.ts';
import { CENTRED, type Course, courseFrom, EIGHT_WAYS, placeAfter } from './course.ts';
import { isHitWithin, riskOf } from './risk.ts';
import type { Threat } from './threats.ts';

const START = { x: 400, y: 450 };
const SHOT: Threat = { x: 600, y: 450, vx: -8, vy: 0, reachX: 30, reachY: 34, from: 0, until: 54 };

/** How far outside the threat the hero stays, found the slow way. Below 0 is a hit. */
function clearanceOf(course: Course, threat: Threat): number {
  let least = Number.POSITIVE_INFINITY;
  for (let tick = threat.from; tick <= threat.until; tick += 0.05) {
    const { x, y } = placeAfter(course, tick);
    const across = Math.abs(threat.x + threat.vx * tick - x) - threat.reachX;
    const down = Math.abs(threat.y + threat.vy * tick - y) - threat.reachY;
    least = Math.min(least, Math.max(across, down));
  }
  return least;
}

test('a solved course is hit exactly when a stepped one is', () => {
  const random = createRandom(1);
  const upTo = (most: number) => randomBetween(random, -most, most);
  const cases = Array.from({ length: 600 }, () => {
    const course = courseFrom(START, pick(random, [CENTRED, ...EIGHT_WAYS]), 15 + upTo(15));
    const motion = { vx: pick(random, [0, upTo(8)]), vy: pick(random, [0, upTo(8)]) };
    const threat = { ...SHOT, ...motion, x: START.x + upTo(120), y: START.y + upTo(120), from: 5 + upTo(5) };
    return { isHit: isHitWithin(course, [threat], threat.until), clearance: clearanceOf(course, threat) };
  }).filter(({ clearance }) => Math.abs(clearance) > 1);
  expect(cases.filter(({ isHit }) => isHit).length).toBeGreaterThan(40);
  expect(cases.filter(({ isHit, clearance }) => isHit !== clearance < 0)).toEqual([]);
});

test('a hit soon is worse than one later, which is worse than a near miss; a wide one is no risk', () => {
  const hover = courseFrom(START, CENTRED, 0);
  const [soon, later, near, wide] = [{}, { x: 800 }, { y: 500 }, { y: 600 }].map((change) =>
    riskOf(hover, [{ ...SHOT, ...change }], 30, Number.POSITIVE_INFINITY),
  );
  expect([soon > later, later > near, near > wide, wide]).toEqual([true, true, true, 0]);
});
