// Whatever is done to a replay or a level file, every game accepts it or refuses it cleanly.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../engine/refusal.ts';
import { resolveSetup } from '../engine/setup.ts';
import { FileFault } from '../formats/fault.ts';
import { editsOf, withOneValueChanged } from '../formats/mutations.fixture.ts';
import { BotRun } from '../replay/bot-run.ts';
import { decodeReplay, encodeReplay } from '../replay/file.ts';
import { forged, partsOf } from '../replay/forgery.fixture.ts';
import { verify } from '../replay/playback.ts';
import { CATALOGUE } from './index.ts';

const RUNS = 100;
const STEPS = 10;
const RECORDED_STEPS = { ticks: 120, turns: 10 };
/** Files in the formats that `init` writes no example of. */
const OTHER_FORMATS = {
  maze: [
    {
      name: 'contest.txt',
      text: 'o---o---o---o\n|       | G |\no   o   o   o\n| S |       |\no---o---o---o\n',
    },
  ],
};

/** Returns whether the work was accepted. */
function attempt(work: () => unknown, refusal: typeof Refusal | typeof FileFault) {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof refusal)) throw error;
    expect(error.message).not.toMatch(/(?!\n)\p{Cc}|undefined|\[object/u);
    return false;
  }
}

describe.each(CATALOGUE)('$name', async (listing) => {
  const [game, bots, files] = await Promise.all([listing.rules(), listing.bots(), listing.files()]);
  const starters = files.starters().filter(({ name }) => !name.endsWith('.md'));
  const play = (request = {}, steps = STEPS) =>
    new BotRun(game, resolveSetup(game, { ...request, seed: 1 }), bots, 'random').playOn(steps);
  const custom = starters.length > 0 ? files.read(starters.slice(0, 1)) : {};
  const parts = partsOf(encodeReplay(play(custom, RECORDED_STEPS[game.clock]).toReplay()));
  const verifies = (changes: object) =>
    attempt(() => verify(game, decodeReplay(forged({ ...parts, ...changes }))), Refusal);

  test('a replay with a right checksum and any one value changed verifies, or is refused', () => {
    const { header, summary, columns } = parts;
    const changes = fc.oneof(
      withOneValueChanged({ header, summary }).filter((changed) => changed.header && changed.summary),
      fc
        .tuple(fc.nat(columns.length - 1), fc.nat(255))
        .map(([index, byte]) => ({ columns: columns.with(index, byte) })),
    );
    expect(verifies({})).toBe(true);
    expect(fc.sample(changes, { seed: 1, numRuns: RUNS }).map(verifies)).toContain(false);
  });

  test('a key or an input named __proto__ is refused', () => {
    const hostile = JSON.parse('{"__proto__": {"isPolluted": true}}');
    const columns = Uint8Array.of(1, 0, 2);
    expect(verifies({ summary: { ...parts.summary, options: hostile } })).toBe(false);
    expect(verifies({ summary: { ...parts.summary, content: { ...custom.content, ...hostile } } })).toBe(
      false,
    );
    expect(verifies({ summary: { ...parts.summary, columns: [[0, '__proto__']] }, columns })).toBe(false);
    expect({}).not.toHaveProperty('isPolluted');
  });

  test.each([...starters, ...(OTHER_FORMATS[game.id] ?? [])])(
    '$name, however it is edited, is read and plays, or is refused',
    ({ name, text }) => {
      const property = fc.property(editsOf(text), (edited) => {
        const file = { name, text: edited };
        expect(files.likeness(file)).toSatisfy((likeness) => likeness >= 0 && likeness <= 1);
        attempt(() => play(files.read([file])), FileFault);
        if (files.readScores) attempt(() => files.readScores(file), FileFault);
      });
      fc.assert(property, { seed: 1, numRuns: RUNS });
    },
  );
});
