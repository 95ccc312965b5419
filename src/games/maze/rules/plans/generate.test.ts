import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../engine/random.ts';
import { RANDOM_FLOOR, SEMESTER_FLOORS } from './floors.ts';
import { generateFloor, generateRandom } from './generate.ts';
import { withWallsFor } from './plan.fixture.ts';
import { columnsOf, gridOf, LOOK_IDS, letterOf, type Plan, professorOf, tilesWith } from './plan.ts';
import { prove } from './prove.ts';
import { shortestRoute } from './route.ts';
import { Steps } from './steps.ts';
import { validateContent } from './validate.ts';

const PROFESSORS = 'PCGRLD';
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => createRandom(seed));
const floors = SEMESTER_FLOORS.map((design, index) => ({
  name: design.look,
  design,
  plans: seeds(8).map((random) => generateFloor(random, index)),
}));
const randoms = seeds(16).map(generateRandom);
const stepsIn = (plan: Plan) => new Steps(gridOf(plan, 9), tilesWith(plan, 'S'));

describe.each([...floors, { name: 'random', design: RANDOM_FLOOR, plans: randoms }])(
  '$name',
  ({ design, plans }) => {
    test('each floor is valid, new, walled all round, and has no tile shut away', () => {
      expect(validateContent({ plans })).toEqual({ plans });
      expect(new Set(plans.map(({ rows }) => rows.join())).size).toBe(plans.length);
      for (const plan of plans) {
        expect(prove(plan).warnings).toEqual([]);
        expect(plan.rows.join('\n')).toMatch(/^#+\n(#.*#\n)+#+$/);
        const steps = stepsIn(plan);
        expect(tilesWith(plan, '.,').filter((tile) => !steps.reaches(tile))).toEqual([]);
        expect(plan.rows.join()).toMatch(/,=.*\?|\?.*,=/);
      }
    });

    test('its route has the length asked for, and needs every piece', () => {
      for (const plan of plans) {
        const { steps, stops } = shortestRoute(plan);
        expect(steps).toBeGreaterThanOrEqual(design.steps.min);
        expect(steps).toBeLessThanOrEqual(design.steps.max);
        expect(stops).toHaveLength(2 + design.pieces.reduce((sum, count) => sum + count, 0));
      }
    });

    test('no door can be walked round', () => {
      for (const plan of plans) {
        const doors = tilesWith(plan, '123456789');
        expect(doors).toHaveLength(design.pieces.length);
        for (const door of doors) {
          expect(prove(withWallsFor(plan, letterOf(plan, door))).flaw?.problem).toMatch(
            /exit cannot be reached/,
          );
        }
      }
    });

    test('all of its professors are there, away from the start, with a way round them all', () => {
      for (const plan of plans) {
        const posts = tilesWith(plan, PROFESSORS);
        const steps = stepsIn(plan);
        expect(posts.map((post) => professorOf(letterOf(plan, post))).sort()).toEqual(
          design.professors.toSorted(),
        );
        expect(Math.min(...posts.map((post) => steps.to(post)))).toBeGreaterThanOrEqual(14);
        expect(prove(withWallsFor(plan, PROFESSORS))).toEqual({ warnings: [] });
      }
    });

    test('its exit has a wall above it to carry the sign', () => {
      for (const plan of plans) {
        expect(tilesWith(plan, 'E').map((exit) => letterOf(plan, exit - columnsOf(plan)))).toEqual(['#']);
      }
    });
  },
);

test('the semester grows floor by floor through the five looks, and ends in the dark', () => {
  const semester = floors.flatMap(({ plans }) => plans.slice(0, 1));
  expect(semester.map((plan) => `${columnsOf(plan)}x${plan.rows.length}`).join(' ')).toBe(
    '27x15 35x19 41x23 49x27 55x31',
  );
  expect(semester.map(({ look }) => look)).toEqual(LOOK_IDS);
  expect(semester.map(({ isDark }) => isDark)).toEqual([false, false, false, false, true]);
});

test('a seed always gives the same maze, and chooses its look', () => {
  expect(generateRandom(createRandom(3))).toEqual(randoms[3]);
  expect(new Set(randoms.map(({ look }) => look)).size).toBe(LOOK_IDS.length);
});
