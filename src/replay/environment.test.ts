import { expect, test } from 'vitest';
import { MAX_SEED } from '../engine/random.ts';
import { bricks } from '../games/bricks/rules/game.ts';
import { Environment } from './environment.ts';
import { MAX_TICKS } from './limits.ts';
import { race, startRace, strides } from './race.fixture.ts';

function newRace(content = 1000) {
  const environment = new Environment(race);
  environment.reset({ seed: 1, content });
  return environment;
}

test('a reset needs nothing, and brings no reward', () => {
  expect(new Environment(race).reset()).toEqual({
    observation: { left: 20 },
    score: 0,
    reward: 0,
    terminated: false,
    truncated: false,
    outcome: 'unfinished',
    events: [],
    mode: 'pairs',
    seed: 1,
  });
});

test('a reset without a seed takes the next', () => {
  const environment = new Environment(race);
  const seeds = [undefined, undefined, MAX_SEED, undefined].map((seed) => environment.reset({ seed }).seed);
  expect(seeds).toEqual([1, 2, MAX_SEED, 0]);
});

test('fields left out are 0, and steps go as in any other run', () => {
  const run = startRace({ content: 1000 });
  for (let turn = 0; turn < 5; turn++) run.step(strides(7));
  expect(newRace().step([{ stride: 7 }, {}], 5).observation).toEqual({ left: run.state.left });
});

test('where the lowest result wins, a rising one is a loss', () => {
  const environment = newRace();
  expect(environment.step(strides(1), 3).reward).toBe(-3000);
  expect(environment.step(strides(1)).reward).toBe(-1000);
});

test('where the highest wins, the rewards add up to the score, and repeats gather every event', () => {
  const [single, repeated] = [new Environment(bricks), new Environment(bricks)];
  single.reset();
  repeated.reset();
  const steps = Array.from({ length: 200 }, () => single.step({ launch: 1 }));
  const { score, reward, events } = repeated.step({ launch: 1 }, 200);
  expect(score).toBeGreaterThan(0);
  expect(reward).toBe(score);
  expect(steps.reduce((sum, step) => sum + step.reward, 0)).toBe(score);
  expect(events).toEqual(steps.flatMap((step) => step.events));
});

test('repeats stop at the end of the run, and no step follows it', () => {
  const environment = newRace(500);
  expect(environment.step(strides(300), 3600)).toMatchObject({
    reward: -2000,
    terminated: true,
    truncated: false,
    outcome: 'won',
  });
  expect(() => environment.step(strides(1))).toThrow('the run is over');
});

test('a refused turn is told once, however many repeats were asked for', () => {
  expect(newRace().step([{}, {}], 50)).toMatchObject({ reward: 0, events: [{ type: 'invalid' }] });
});

test('a run that reaches the length limit is truncated', () => {
  const environment = newRace(1e12);
  for (let ticks = 3600; ticks < MAX_TICKS; ticks += 3600) environment.step(strides(1), 3600);
  expect(environment.step(strides(1), 3599).truncated).toBe(false);
  expect(environment.step(strides(1))).toMatchObject({ truncated: true, terminated: false });
});

test('there is no step before a reset', () => {
  expect(() => new Environment(race).step(strides(1))).toThrow('reset first');
});

test.each([
  [{ stride: 1 }, 1, 'step: expected a list of 2 inputs'],
  [[{ stride: 1 }], 1, 'step: expected a list of 2 inputs'],
  [[{ stride: 1 }, null], 1, 'step[1]: expected an object'],
  [[{ stride: 1 }, { jump: 1 }], 1, 'step[1]: expected only stride, shout, found "jump"'],
  [[{ stride: 1, shout: true }, {}], 1, 'step[0].shout: expected a whole number from 0 to 1, found true'],
  [strides(301), 1, 'step[0].stride: expected a whole number from -300 to 300'],
  [strides(1), 0, 'repeat: expected a whole number from 1 to 3600'],
  [strides(1), 3601, 'repeat: expected a whole number from 1 to 3600'],
])('the step %j, %i times, is refused and changes nothing', (inputs, repeat, message) => {
  const environment = newRace();
  expect(() => environment.step(inputs, repeat)).toThrow(message);
  expect(environment.step(strides(1), 9)).toEqual(newRace().step(strides(1), 9));
});

test('a refused reset leaves the run and the next seed as they were', () => {
  const environment = newRace();
  expect(() => environment.reset({ seed: 8, options: { lead: 10 } })).toThrow('option lead');
  expect(environment.step(strides(1))).toEqual(newRace().step(strides(1)));
  expect(environment.reset().seed).toBe(2);
});
