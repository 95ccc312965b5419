import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../engine/refusal.ts';
import { DOWN } from './ball.ts';
import { CONFIG_KEYS, CONFIG_TABLE, DEFAULT_CONFIG } from './config.ts';
import { type Content, validate } from './content.ts';
import { bricks } from './game.ts';
import { type BricksInput, IDLE } from './input.ts';
import { faultsIn } from './invariants.fixture.ts';
import { Scene, scene } from './scene.fixture.ts';
import type { BricksState } from './state.ts';

const SEED = 2024;

function isLegal(content: unknown): content is Content {
  try {
    validate(content);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Each key is its default, an end of its range, or anywhere between. */
const configs = fc.record(
  Object.fromEntries(
    CONFIG_KEYS.map((key) => {
      const { min, max, isWhole } = CONFIG_TABLE[key];
      const between = isWhole
        ? fc.integer({ min, max })
        : fc.integer({ min: 0, max: 99 }).map((part) => min + ((max - min) * part) / 100);
      return [key, fc.oneof(fc.constant(DEFAULT_CONFIG[key]), fc.constantFrom(min, max), between)];
    }),
  ),
);

const layouts = fc.integer({ min: 1, max: 14 }).chain((columns) => {
  const row = fc.string({
    unit: fc.constantFrom(...'.....12344456'),
    minLength: columns,
    maxLength: columns,
  });
  return fc.array(row, { minLength: 1, maxLength: 18, size: 'max' });
});

const contents = fc.record({ config: configs, levels: fc.tuple(layouts), arena: layouts }).filter(isLegal);

/** Keeps the ball in play by pointing near it, fires all the time, and goes on to the boss halfway. */
function chase(state: BricksState, skipAt: number): BricksInput {
  const lowest = state.balls.toSorted((one, other) => other.y - one.y)[0];
  const x = Math.max(0, Math.round((lowest?.x ?? 0) * 4) + (state.ticks % 9) - 4);
  const skip = Number(state.ticks === skipAt && !state.ufo);
  return { ...IDLE, aim: 1, x, launch: Number(state.ticks % 20 === 0), fire: 1, skip };
}

test('whatever the config and layouts, no ball is ever inside anything, and nothing is NaN', () => {
  const property = fc.property(contents, fc.nat(), (content, seed) => {
    const game = new Scene(content, seed);
    const faults = [];
    for (let tick = 0; tick < 600 && !game.state.ending; tick++) {
      faults.push(...faultsIn(game.tick(chase(game.state, 400)).state));
    }
    expect(faults).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns: 40, endOnFailure: true });
});

test('a state taken through JSON is the same, and plays on the same', () => {
  const property = fc.property(contents, fc.nat(), fc.nat(500), (content, seed, ticks) => {
    const game = new Scene(content, seed);
    for (let tick = 0; tick < ticks; tick++) game.tick(chase(game.state, 300));
    const copy: BricksState = JSON.parse(JSON.stringify(game.state));
    expect(copy).toEqual(game.state);
    for (let tick = 0; tick < 200 && !copy.ending; tick++) {
      bricks.step(copy, [chase(copy, 300)], () => {});
      game.tick(chase(game.state, 300));
    }
    expect(copy).toEqual(game.state);
  });
  fc.assert(property, { seed: SEED, numRuns: 25, endOnFailure: true });
});

const sideways = fc.integer({ min: -85, max: 85 }).map((percent) => percent / 100);

test('at no speed or angle does a ball get out of a white box, even through its diagonal joints', () => {
  const box = `
    1..44..
    ..4..4.
    .4....4
    ..4..4.
    ...44..`;
  const property = fc.property(fc.integer({ min: 5, max: 300 }), sideways, (ball_speed, dx) => {
    const game = scene(box, { ball_speed, fast_ball_multiplier: 5, deflect_delay: 1 }).give('F');
    const ball = game.throwBall(38, 4.5, dx);
    game.wait(5);
    expect(game.all('wall-bounce')).toEqual([]);
    expect(game.state.balls).toEqual([ball]);
    expect(Math.abs(ball.y - 4.5)).toBeLessThan(1.5);
  });
  fc.assert(property, { seed: SEED, numRuns: 60 });
});

test('at no speed or angle does a ball get through the paddle', () => {
  const property = fc.property(fc.integer({ min: 5, max: 300 }), sideways, (ball_speed, dx) => {
    const game = scene('4 1', { ball_speed, fast_ball_multiplier: 5, medium_paddle_size: 70 }).give('F');
    game.throwBall(10, 15, dx, DOWN);
    expect(game.wait(5).all('ball-lost')).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns: 60 });
});

test('a ball shut in with white bricks always finds the way out', () => {
  const maze = `
    .............1
    44444444444444
    4............4
    4.44.4444.44.4
    4............4
    444444..444444`;
  const property = fc.property(fc.nat(), sideways, (seed, dx) => {
    const game = scene(maze, { drop_interval: 3600 }, seed);
    const ball = game.throwBall(20, 4.5, dx);
    while (ball.y < 10 && game.state.ticks < 5 * 3600) game.tick();
    expect(ball.y).toBeGreaterThanOrEqual(10);
  });
  fc.assert(property, { seed: SEED, numRuns: 40 });
});

test('a bot is never shown the generator', () => {
  expect(bricks.observe(scene('1').state)).not.toHaveProperty('random');
});
