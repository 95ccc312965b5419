import { expect, test } from 'vitest';
import { digest } from './digest.ts';
import { MAX_TICKS } from './limits.ts';
import { playBack, verify } from './playback.ts';
import { race, startRace, strides } from './race.fixture.ts';
import { runId } from './replay.ts';

function played(...turns: number[]) {
  const run = startRace();
  for (const stride of turns) run.step(strides(stride, 1));
  return run;
}

test('a refused turn is not recorded', () => {
  const run = played(2);
  expect(run.step(strides(0, 5))).toBe(false);
  expect(run.events).toEqual([{ type: 'invalid' }]);
  expect(run.toReplay()).toEqual(played(2).toReplay());
});

test('an input out of range or missing is refused by name, and changes nothing', () => {
  const run = played(2);
  expect(() => run.step(strides(301))).toThrow('input stride: expected a whole number from -300 to 300');
  expect(() => run.step(strides(1.5))).toThrow('found 1.5');
  expect(() => run.step(strides(1).slice(0, 1))).toThrow('found nothing');
  expect(run.state).toEqual(played(2).state);
});

test('a replay gives the same state at every viewing, and at every moment of it', () => {
  const replay = played(1, 2, -1, 3).toReplay();
  expect(playBack(race, replay, 2).state).toEqual(played(1, 2).state);
  expect(verify(race, replay).state).toEqual(played(1, 2, -1, 3).state);
  expect(verify(race, replay).toReplay()).toEqual(replay);
});

test.each([{ score: 5 }, { result: 1 }, { outcome: 'won' }, { hash: '0' }, { custom: true }] as const)(
  'a false claim of %o is refused',
  (claim) => {
    expect(() => verify(race, { ...played(1, 2).toReplay(), ...claim })).toThrow('the replay claims');
  },
);

test('a replay cannot go on after its run, break the rules, or have inputs that the game lacks', () => {
  const replay = played(30).toReplay();
  expect(() => verify(race, { ...replay, ticks: 2 })).toThrow('ends at tick 1');
  expect(() => verify(race, { ...replay, columns: [] })).toThrow('move 1 is against the rules');
  const stranger = { player: 0, field: 'fly', ticks: [0], values: [1] };
  expect(() => verify(race, { ...replay, columns: [stranger] })).toThrow('input: expected one of stride');
  expect(() => verify(race, { ...replay, version: 3 })).toThrow('needs a newer Pentacade');
});

test('an unranked option makes the run assisted, and a replay cannot deny it', () => {
  expect(startRace({ options: { track: 2 } }).status().assisted).toBe(false);
  const replay = startRace({ options: { lead: 2 } }).toReplay();
  expect(replay.assisted).toBe(true);
  expect(() => verify(race, { ...replay, assisted: false })).toThrow('claims assisted false');
});

test('a run is known by its setup and inputs alone', () => {
  const replay = played(1, 2).toReplay();
  expect(runId({ ...replay, bot: true, columns: replay.columns.toReversed() })).toBe(runId(replay));
  expect(runId(played(2, 1).toReplay())).not.toBe(runId(replay));
  expect(runId({ ...replay, seed: 2 })).not.toBe(runId(replay));
});

test('a run ends at the length limit', () => {
  const run = startRace({ content: 1e12 });
  const inputs = strides(1);
  while (!run.isOver) run.step(inputs);
  expect(run.standing()).toMatchObject({ outcome: 'lost', result: MAX_TICKS * 1000 });
  expect(() => run.step(inputs)).toThrow('the run is over');
});

test('the digest that replays store never changes', () => {
  expect(digest([1, 'two', { three: null }])).toBe('a81abdedaef91f4f');
});
