import { expect, test } from 'vitest';
import { createRandom, pick, randomInteger } from '../../engine/random.ts';
import { Errand } from './errand.ts';
import { CLASSIC_PLAN } from './rules/plans/classic.ts';
import { type Scene, scene } from './rules/scene.fixture.ts';
import { TICKS_PER_TILE, TILE } from './rules/tuning.ts';
import { RIGHT, WAYS } from './rules/ways.ts';

const LONGEST_ERRAND_TICKS = 20 * TICKS_PER_TILE;

const emptySchool = () => scene(CLASSIC_PLAN.rows.join(' ').replace(/[PCG]/g, '.'));

/** Returns where the student comes to rest. */
function click(school: Scene, column: number, row: number) {
  const errand = new Errand(school.state, { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
  for (let tick = 0; tick < LONGEST_ERRAND_TICKS; tick++) {
    const way = errand.wayFor(school.state.student);
    if (way === undefined) return school.place;
    school.play(1, { way });
  }
  throw new Error(`A click on ${column}, ${row} never ends`);
}

test('a near click is reached, through a doorway that lies the other way', () => {
  expect(click(emptySchool(), 5, 17)).toEqual([5, 17]);
});

test('a click more than a dozen steps away only goes straight', () => {
  const hairpin = () => scene('S...... ######. ....... E######');
  expect(click(hairpin(), 2, 2)).toEqual([2, 2]);
  expect(click(hairpin(), 1, 2)).toEqual([1, 0]);
});

test('a click on a wall, or beyond the school, goes straight as far as it can', () => {
  expect(click(scene('S...#.. ......E'), 4, 0)).toEqual([3, 0]);
  expect(click(scene('S...#.. ......E'), 90, -3)).toEqual([3, 0]);
});

test('a route leads through a door only with its pieces', () => {
  const school = scene('S*.1..E');
  expect(click(school, 5, 0)).toEqual([2, 0]);
  expect(click(school, 5, 0)).toEqual([5, 0]);
});

test('a student astride two lanes does not slide past the goal', () => {
  const school = scene('E#. ... ... S..');
  school.play(4, { way: RIGHT });
  expect(click(school, 1, 1).map(Math.round)).toEqual([1, 1]);
});

test('every click ends at rest, wherever the keys have left the student', () => {
  const random = createRandom(1);
  const school = emptySchool();
  const near = (place: number) => Math.round(place) + randomInteger(random, -7, 7);
  const visited = new Set<string>();
  for (let round = 0; round < 3000 && school.state.phase !== 'finished'; round++) {
    school.play(randomInteger(random, 0, 9), { way: pick(random, WAYS) });
    const [column, row] = school.place;
    visited.add(`${click(school, near(column), near(row)).map(Math.round)}`);
  }
  expect(visited.size).toBeGreaterThan(100);
});
