import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import { makeEnemy } from '../rules/aliens/index.ts';
import { FULL_MOVE } from '../rules/input.ts';
import { observe } from '../rules/observation.ts';
import { Scene } from '../rules/scene.fixture.ts';
import { placeWarning } from '../rules/warnings.ts';
import { courseAlong, placeAfter } from './course.ts';
import { createFighter } from './fighter.ts';
import { chooseRecipe } from './recipes.ts';
import { sight } from './sighting.ts';
import { EXPERT } from './skills.ts';

const UNFLAGGING = { ...EXPERT, lapse: { everyTicks: Infinity, ticks: 0 }, recall: 1 };
const YARD = `
  .L...........
  .............
  .............
  ......@......
  .............
  .............
  ............S`;

function play(scene: Scene, seconds: number, isDone = () => false) {
  const bot = createFighter(UNFLAGGING, true, createRandom(1));
  for (let tick = 0; tick < ticksIn(seconds) && !isDone(); tick++)
    scene.press(bot.play(observe(scene.world)));
  return scene;
}

/** A lull, in which it has no ship to board. */
function resting(drawing: string, options = {}) {
  const scene = new Scene(drawing, options);
  Object.assign(scene.world, { phase: 'lull', wave: 1 });
  return scene;
}

describe('the pilot', () => {
  test('leaves a warning before it strikes', () => {
    const scene = resting(YARD);
    const order = { kind: 'meteor', radius: 30, ticks: ticksIn(1), damage: 25 } as const;
    play(scene, 3);
    placeWarning(scene.world, { ...order, at: scene.hero.position }, scene.emit);
    expect(play(scene, 2).eventsOf('struck')).toHaveLength(1);
    expect(scene.eventsOf('hurt')).toEqual([]);
  });

  test('goes for a caller before a nearer gnasher', () => {
    const scene = resting('L.....g...@.....c', { isStill: true });
    play(scene, 6, () => scene.eventsOf('defeated').length > 0);
    expect(scene.eventsOf('defeated').map(({ victim }) => victim)).toEqual(['caller']);
  });

  test.each([
    { health: 30, applied: 1, fetched: 0 },
    { health: 90, applied: 0, fetched: 1 },
  ])('with $health health, takes $applied Health and leaves $fetched to the companion', (wanted) => {
    const scene = resting('L.....@...H');
    scene.hero.health.current = wanted.health;
    const { applied, fetched } = play(scene, 8).world.counts;
    expect([applied.health, fetched.health]).toEqual([wanted.applied, wanted.fetched]);
  });

  test('finds its way out of a pocket, and round a rift, to the ship', () => {
    const drawing = `
      L...............
      ..####..........
      ....@#..^^^.....
      ..####..^^^...S.
      ........^^^.....`;
    const scene = new Scene(drawing, { planet: 'hollow' });
    play(scene, 8, () => scene.world.phase === 'leaving');
    expect(scene.world.phase).toBe('leaving');
    expect(scene.eventsOf('hurt')).toEqual([]);
  });

  test('plans a way off a wall that it has skidded into', () => {
    const scene = new Scene('^^^^^@^', { planet: 'glacier' }).play(ticksIn(2), { x: FULL_MOVE });
    const { world, hero } = scene;
    const view = observe(world);
    const situation = { view, hero, place: hero.position, seen: sight(view, hero.position) };
    expect(placeAfter(courseAlong(situation, { x: -1, y: 0 }), 10).x).toBeLessThan(hero.position.x);
  });

  test.each([
    { foes: 4, left: 1 },
    { foes: 20, left: 0 },
  ])('has $left Snap left among $foes foes', ({ foes, left }) => {
    const scene = resting(YARD);
    scene.world.belt.snap = 1;
    for (let foe = 0; foe < foes; foe++) scene.add(makeEnemy('spitter'), 80, 4 * foe - 40);
    expect(play(scene, 0.5).world.belt.snap).toBe(left);
  });
});

test.each([
  { when: 'on its last life', lives: 1, wave: 1, health: 4, recipe: 'extra-life' },
  { when: 'before a wave', lives: 4, wave: 1, health: 4, recipe: 'snap' },
  { when: 'before a boss', lives: 4, wave: 3, health: 4, recipe: 'double-damage' },
  { when: 'when it saves Health for a life', lives: 1, wave: 1, health: 3, recipe: 'double-damage' },
])('orders $recipe $when', ({ lives, wave, health, recipe }) => {
  const { world } = resting(YARD, { planet: 'caldera' });
  Object.assign(world, { wave, stock: { health, movement: recipe === 'snap' ? 4 : 8 } });
  expect(chooseRecipe(observe(world), lives)).toBe(recipe);
});
