import { beforeAll, describe, expect, test } from 'vitest';
import { Arcade } from '../../src/cabinet/arcade.fixture.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { digest } from '../../src/replay/digest.ts';
import { decodeReplay } from '../../src/replay/file.ts';
import { Tape } from '../../src/replay/tape.ts';
import { goldenName, readGoldens, recipeOf } from './shelf.ts';
import { rulesOf, type Trace, traceOf } from './trace.ts';

const goldens = readGoldens();

test('every version of every mode has a golden replay; `npm run goldens` records one', async () => {
  const games = await Promise.all(CATALOGUE.map((listing) => listing.rules()));
  const wanted = games.flatMap((game) =>
    game.modes.flatMap(({ id, version }) =>
      Array.from({ length: version }, (_, index) => goldenName(game.id, id, index + 1)),
    ),
  );
  expect(goldens.map(({ name }) => name).sort()).toEqual(wanted.sort());
});

/** Watches a replay to its end, and looks at the ticks that `trace` has. */
async function watchThrough(file: Uint8Array, hertz: number, trace: Trace) {
  const arcade = await Arcade.open();
  await arcade.cabinet.watch(file);
  const seen: Trace = {};
  let ticks = 0;
  arcade.play.stage.watch({
    step(state) {
      ticks += 1;
      if (ticks in trace) seen[ticks] = digest(state);
    },
  });
  for (let before = -1; ticks > before; arcade.wait(2, hertz)) before = ticks;
  return seen;
}

describe.each(goldens)('$name', ({ name, file }) => {
  const replay = decodeReplay(file);
  let trace: Trace;

  beforeAll(async () => {
    trace = await traceOf(file);
  }, 60_000);

  test('is the run that its name says, and goes as far as it should', async () => {
    expect(goldenName(replay.game, replay.mode, replay.version)).toBe(name);
    const { steps } = recipeOf(await rulesOf(replay.game), replay.mode);
    if (steps === undefined) expect(replay.outcome).toBe('won');
    else if (replay.outcome === 'unfinished') expect(replay.ticks).toBe(steps);
  });

  test('gives the same states after seeking back and forth', async () => {
    const tape = await Tape.load(await rulesOf(replay.game), replay);
    const stops = Object.keys(trace).map(Number);
    const seen: Trace = {};
    // The last, the first, the last but one, and so on inwards.
    for (let isLast = true; stops.length > 0; isLast = !isLast) {
      const ticks = isLast ? stops.pop() : stops.shift();
      seen[ticks] = digest(tape.cue(ticks).state);
    }
    expect(seen).toEqual(trace);
  });

  test.each([30, 60, 144])('gives the same states in the cabinet at %i Hz', async (hertz) => {
    expect(await watchThrough(file, hertz, trace)).toEqual(trace);
  });
});
