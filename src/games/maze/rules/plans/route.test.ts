import { expect, test } from 'vitest';
import { createRandom, pick } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { parTicksOf } from './par.ts';
import { planOf } from './plan.fixture.ts';
import { gridOf, type Plan, tilesWith } from './plan.ts';
import { prove } from './prove.ts';
import { shortestRoute } from './route.ts';
import { waysFrom } from './steps.ts';

test('the route goes to the nearest exit', () => {
  expect(shortestRoute(planOf('E...S.E'))).toEqual({ steps: 2, stops: [4, 6] });
});

test('it fetches the piece that costs least, which need not be the nearest', () => {
  expect(shortestRoute(planOf('*S..*1E'))).toEqual({ steps: 5, stops: [1, 4, 6] });
});

test('it goes round a door when that is shorter than fetching the piece', () => {
  expect(shortestRoute(planOf('*....S1E', '#####...'))).toEqual({ steps: 4, stops: [5, 7] });
});

/** Tries every walk, a step at a time. */
function stepsByTrial(plan: Plan) {
  const letters = plan.rows.join('');
  const walks = tilesWith(plan, 'S').map((tile) => ({ tile, held: new Set<number>(), steps: 0 }));
  const tried = new Set<string>();
  for (const walk of walks) {
    if (letters[walk.tile] === 'E') return walk.steps;
    for (const tile of waysFrom(gridOf(plan, walk.held.size), walk.tile)) {
      const held = letters[tile] === '*' ? new Set([...walk.held, tile]) : walk.held;
      const key = `${tile}:${[...held].sort()}`;
      if (!tried.has(key)) walks.push({ tile, held, steps: walk.steps + 1 });
      tried.add(key);
    }
  }
  return undefined;
}

test('on scattered floors, what is proven can be walked, in just the steps of its route', () => {
  const random = createRandom(1);
  const scatter = (length: number) =>
    Array.from({ length }, () => pick(random, [...'.........####*123'])).join('');
  const plans = Array.from({ length: 500 }, () =>
    planOf(`S${scatter(6)}`, scatter(7), scatter(7), `${scatter(6)}E`),
  );
  const proven = plans.filter((plan) => !prove(plan).flaw);
  expect(proven.filter((plan) => shortestRoute(plan).stops.length > 2).length).toBeGreaterThan(10);
  for (const plan of proven) expect(shortestRoute(plan).steps).toBe(stepsByTrial(plan));
});

test('par is half as long again as a perfect run, up to a round five seconds', () => {
  const parOf = (steps: number) => parTicksOf(shortestRoute(planOf(`S${'.'.repeat(steps - 1)}E`)));
  expect([1, 100, 101].map(parOf)).toEqual([5, 30, 35].map(ticksIn));
});
