import { expect, test } from 'vitest';
import { playBack } from './playback.ts';
import { race, startRace, strides } from './race.fixture.ts';
import { Tape } from './tape.ts';

function longRace(turns: number, request = {}) {
  const run = startRace({ content: 1e12, ...request });
  for (let turn = 0; turn < turns; turn++) run.step(strides(1 + (turn % 7), Math.floor(turn / 500)));
  return run.toReplay();
}

test('a seek, forward or back, gives the state and the inputs that playing from the start does', async () => {
  const replay = longRace(2000);
  const tape = await Tape.load(race, replay);
  for (const ticks of [1999, 1, 600, 601, 599, 1200, 2000]) {
    const playhead = tape.cue(ticks);
    expect(playhead.state).toEqual(playBack(race, replay, ticks).state);
    expect(playhead.inputs).toEqual(strides(1 + ((ticks - 1) % 7), Math.floor((ticks - 1) / 500)));
  }
});

test('a seek past either end stops there', async () => {
  const tape = await Tape.load(race, longRace(10));
  expect([tape.cue(-5).ticks, tape.cue(99).ticks]).toEqual([0, 10]);
});

test('a game with a large state keeps fewer keyframes, and still seeks truly', async () => {
  const ballast = 'x'.repeat(3_000_000);
  let steps = 0;
  const heavy = {
    ...race,
    start: (setup) => ({ ...race.start(setup), ballast }),
    step: (...given) => {
      steps += 1;
      race.step(...given);
    },
  };
  const replay = longRace(8000);
  const tape = await Tape.load(heavy, replay);
  steps = 0;
  const { ballast: _, ...state } = tape.cue(7100).state;
  expect(steps).toBeGreaterThan(600);
  expect(state).toEqual(playBack(race, replay, 7100).state);
});

test('a replay that does not come out as it claims is refused', async () => {
  await expect(Tape.load(race, { ...longRace(10), result: 1 })).rejects.toThrow('claims result 1');
});
