import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { DATA_SIGNATURE } from '../../formats/data-mark.ts';
import { FileFault } from '../../formats/fault.ts';
import { ByteWriter, checksum } from '../../replay/bytes.ts';
import { Arcade, MemoryStorage, textFile } from '../arcade.fixture.ts';
import { decodeData, encodeData, type Item } from './file.ts';
import { readData } from './import.ts';

/** The first lobby loads every game, which on a busy machine outlasts a hook's usual patience. */
const LOADING_GAMES_MS = 60_000;
const LOG = 'logs/last-stand-scores.txt.json';
const ID = '0123456789abcdef';

const document = (data: unknown, version = 1) => textFile('', JSON.stringify({ version, data })).bytes;
const dataAt = (storage: MemoryStorage, key: string) =>
  JSON.parse(new TextDecoder().decode(storage.files.get(key))).data;

async function computer(documents: Record<string, unknown> = {}) {
  const storage = new MemoryStorage();
  for (const [key, data] of Object.entries(documents)) storage.files.set(key, document(data));
  const arcade = Object.assign(await Arcade.open(storage), { storage });
  await arcade.cabinet.visit('');
  await arcade.settle();
  return arcade;
}

async function exportOf(arcade: Arcade) {
  await arcade.cabinet.visit('settings');
  await arcade.press('Export Data');
  return arcade.savedFiles.at(-1).bytes;
}

async function importInto(arcade: Arcade, bytes: Uint8Array) {
  await arcade.cabinet.openFiles(async () => [{ name: 'mine.pentacade', bytes }]);
  await arcade.cabinet.flush();
  return arcade.text;
}

async function startARun(arcade: Arcade) {
  await arcade.cabinet.play('bricks', { mode: 'classic', version: 1, seed: 7, options: {} });
  arcade.tap('Space');
  arcade.wait(3);
}

let robin: Awaited<ReturnType<typeof computer>>;
let exported: Uint8Array;
let contents: Item[];

// Robin has played today's Brick Breaker, and left another run unfinished.
beforeAll(async () => {
  robin = await computer({
    'settings.json': { player: 'Robin', musicVolume: 10, modes: { lolo: 'sprint', maze: 'random' } },
    [LOG]: ['one', 'two', 'two'],
  });
  await robin.cabinet.visit('daily');
  await robin.press('daily bricks');
  robin.lose();
  await startARun(robin);
  exported = await exportOf(robin);
  contents = decodeData(exported);
}, LOADING_GAMES_MS);

const itemIn = (folder: string) => contents.find(({ key }) => key.startsWith(folder));

describe('importing', () => {
  test('brings everything, the streak too, and shows it at once', async () => {
    const all = '1 score, 1 replay, 1 saved run, 3 settings and 3 score-file lines';
    expect(robin.text).toContain(`It holds ${all}.`);
    const arcade = await computer();
    expect(await importInto(arcade, exported)).toBe(`Added ${all}.`);
    expect(arcade.lobby.cards[0]).toMatchObject({
      best: robin.lobby.cards[0].best,
      resume: { label: 'Continue' },
    });
    expect(arcade.lobby.daily.streak).toBe('1-day streak');
    expect(arcade.cabinet.settings.player).toBe('Robin');
    await arcade.cabinet.visit('lolo/play');
    expect(arcade.play.heading).toBe('Sprint Game');
    await arcade.cabinet.visit('daily');
    await arcade.press('watch bricks');
    expect(arcade.play.transport).toBeDefined();
  });

  test('twice changes nothing', async () => {
    const arcade = await computer();
    await importInto(arcade, exported);
    const before = new Map(arcade.storage.files);
    expect(await importInto(arcade, exported)).toBe('All of it was here already.');
    expect(arcade.storage.files).toEqual(before);
  });

  test('keeps what was changed here, and adds the rest', async () => {
    const { key } = itemIn('scores');
    const arcade = await computer({
      'settings.json': { player: 'Sam', modes: { lolo: 'regular' } },
      [LOG]: ['mine', 'two'],
      [key]: { ...dataAt(robin.storage, key), name: 'Sam' },
    });
    await importInto(arcade, exported);
    expect(dataAt(arcade.storage, 'settings.json')).toMatchObject({
      player: 'Sam',
      musicVolume: 10,
      modes: { lolo: 'regular', maze: 'random' },
    });
    expect(dataAt(arcade.storage, LOG)).toEqual(['mine', 'two', 'one', 'two']);
    expect(dataAt(arcade.storage, key).name).toBe('Sam');
  });

  test.each(['further', 'to its end'])('does not bring back a run that was since played %s', async (how) => {
    const arcade = await computer();
    await importInto(arcade, exported);
    await arcade.cabinet.visit('bricks/play');
    await arcade.press('Continue');
    arcade.tap('KeyD');
    if (how === 'further') arcade.wait(5);
    else arcade.lose();
    await arcade.cabinet.visit('');
    expect(await importInto(arcade, exported)).toBe('All of it was here already.');
  });

  test('lets no save take the place of one here', async () => {
    const arcade = await computer();
    await arcade.cabinet.visit('bricks/play');
    arcade.tap('Space');
    arcade.wait(1);
    await arcade.cabinet.visit('');
    const [replaces] = await arcade.cabinet.flush().then(() => arcade.storage.list('saves/bricks'));
    const { key } = itemIn('saves');
    const save = { ...dataAt(robin.storage, key), replaces, date: '2999-01-01T00:00:00.000Z' };
    await importInto(arcade, encodeData([{ key, bytes: document(save) }]));
    expect(await arcade.storage.list('saves/bricks')).toEqual([replaces, key]);
  });

  const withItem = (key: string, bytes = document(1)) => encodeData([...contents, { key, bytes }]);
  test.each([
    ['is cut off: it has', () => exported.subarray(0, -9)],
    ['longer than it should be', () => Uint8Array.of(...exported, 0)],
    ['checksum is wrong', () => exported.with(200, exported[200] ^ 1)],
    [
      'data format 2 needs a newer',
      () => exported.with(exported.indexOf('1'.charCodeAt(0)), '2'.charCodeAt(0)),
    ],
    ['not a Pentacade data file', () => document(1)],
    ['nothing that Pentacade stores', () => withItem('../settings.json')],
    ['nothing that Pentacade stores', () => withItem(`furthest/../${ID}.json`)],
    ['nothing that Pentacade stores', () => withItem(`damaged/bricks/${ID}.json`)],
    ['a game that this Pentacade does not have', () => withItem(`furthest/pong/${ID}.json`)],
    ['not what its key names', () => withItem(`scores/bricks/${ID}.json`, itemIn('scores').bytes)],
    ['not what its key names', () => withItem(`replays/lolo/${ID}.replay`, itemIn('replays').bytes)],
    ['"settings.json": it is damaged', () => withItem('settings.json', document({ speed: 1 }))],
    ['"settings.json": it needs a newer', () => withItem('settings.json', document({}, 2))],
    ['larger than 6 MB', () => withItem(LOG, new Uint8Array(7_000_000))],
  ])('writes nothing, and says "%s"', async (reason, file) => {
    const arcade = await computer();
    expect(await importInto(arcade, file())).toMatch(new RegExp(`^mine.pentacade: .*${reason}`));
    expect(arcade.storage.files.size).toBe(0);
  });
});

test('an export leaves out what is damaged, says so, and can still be imported', async () => {
  const arcade = await computer({ [`replays/bricks/${ID}.replay`]: 'junk', [LOG]: ['one'] });
  const file = await exportOf(arcade);
  expect(arcade.text).toContain(`Left out "replays/bricks/${ID}.replay"`);
  expect(await importInto(await computer(), file)).toBe('Added 1 score-file line.');
});

describe('the reader', () => {
  const SEEDED = { seed: 7, numRuns: 150 };
  const read = (bytes: Uint8Array) => readData({ name: 'any', bytes }, ['bricks', 'last-stand']);

  /** A file with this body, and a length and checksum that are right for it. */
  function sealed(body: Uint8Array) {
    const file = new ByteWriter();
    file.raw(DATA_SIGNATURE);
    file.json({ format: 1, bytes: body.length });
    file.raw(body);
    file.raw(checksum(file.finish()));
    return file.finish();
  }

  test('gives back whatever was written', () => {
    const items = fc.array(fc.record({ key: fc.string(), bytes: fc.uint8Array() }));
    const roundTrip = fc.property(items, (written) => {
      expect(decodeData(encodeData(written))).toEqual(written);
    });
    fc.assert(roundTrip, SEEDED);
  });

  test('refuses a file that is cut anywhere, or has any byte changed', () => {
    const refuses = fc.property(fc.nat(exported.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(() => read(exported.subarray(0, at))).toThrow(FileFault);
      expect(() => read(exported.with(at, exported[at] ^ flip))).toThrow(FileFault);
    });
    fc.assert(refuses, SEEDED);
  });

  test('takes only known keys from a changed body with a right checksum, and else gives a reason', () => {
    const body = exported.subarray(exported.indexOf('}'.charCodeAt(0)) + 1, -4);
    expect(sealed(body)).toEqual(exported);
    const keys = contents.map(({ key }) => key);
    const isSafe = fc.property(fc.nat(body.length - 1), fc.nat(255), (at, byte) => {
      let taken: string[] = [];
      try {
        taken = read(sealed(body.with(at, byte))).map(({ key }) => key);
      } catch (error) {
        expect(error.message).toMatch(/^any: (the file is damaged|".*": \w)/);
      }
      expect(keys).toEqual(expect.arrayContaining(taken));
    });
    fc.assert(isSafe, SEEDED);
  });
});
