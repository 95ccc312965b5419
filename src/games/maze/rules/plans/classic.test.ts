import { expect, test } from 'vitest';
import { measureDetours } from '../prizes.ts';
import { CLASSIC_PLAN } from './classic.ts';
import { withWallsFor } from './plan.fixture.ts';
import { columnsOf, gridOf, tilesWith } from './plan.ts';
import { prove } from './prove.ts';
import { shortestRoute } from './route.ts';
import { Steps, waysFrom } from './steps.ts';

const route = shortestRoute(CLASSIC_PLAN);
const grid = gridOf(CLASSIC_PLAN, 0);
const [start = 0] = route.stops;

test('a perfect run takes about 35 s, and every open tile can be reached', () => {
  expect(prove(CLASSIC_PLAN)).toEqual({ warnings: [] });
  expect([columnsOf(CLASSIC_PLAN), CLASSIC_PLAN.rows.length, route.steps]).toEqual([41, 23, 167]);
  const steps = new Steps(grid, [start]);
  expect(tilesWith(CLASSIC_PLAN, '.,?').filter((tile) => !steps.reaches(tile))).toEqual([]);
});

test('the start is open on every side', () => {
  expect(waysFrom(grid, start)).toHaveLength(4);
});

test.each([...'PCG'])(
  '%s stands on the shortest way, and going round costs less than a lecture',
  (letter) => {
    expect(tilesWith(CLASSIC_PLAN, letter)).toHaveLength(1);
    const extraSteps = shortestRoute(withWallsFor(CLASSIC_PLAN, letter)).steps - route.steps;
    expect(extraSteps).toBeGreaterThan(0);
    expect(extraSteps).toBeLessThan(15);
  },
);

test('some spots are bargains, some close calls, and some not worth the 25 steps that an item buys', () => {
  const detours = [...measureDetours(CLASSIC_PLAN, route, tilesWith(CLASSIC_PLAN, '?')).values()];
  const within = (least: number, most: number) =>
    detours.filter((steps) => steps >= least && steps <= most).length;
  expect(Math.min(within(2, 12), within(14, 24), within(28, 60))).toBeGreaterThanOrEqual(3);
  expect(within(2, 60)).toBe(detours.length);
});
