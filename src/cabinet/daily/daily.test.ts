import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailySeed, dayAt } from '../../replay/daily.ts';
import { digest } from '../../replay/digest.ts';
import { Arcade, MemoryStorage, textFile } from '../arcade.fixture.ts';

/** A Thursday. */
const TODAY = dayAt(Date.parse('2030-01-31'));
const BRICKS_SEED = 2_067_330_960;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-31T17:48:00Z') });
});
afterEach(() => {
  vi.useRealTimers();
});

async function at(address: string, storage = new MemoryStorage()) {
  const arcade = await Arcade.open(storage);
  await arcade.cabinet.visit(address);
  await arcade.settle();
  return arcade;
}

function storageWith(documents: Record<string, unknown>) {
  const storage = new MemoryStorage();
  for (const [key, data] of Object.entries(documents))
    storage.files.set(key, textFile(key, JSON.stringify({ version: 1, data })).bytes);
  return storage;
}

/** A stored score of a game's daily, so many days ago. */
function score(
  game: string,
  daysAgo: number,
  { board = {}, ...changes }: Record<string, object | string> = {},
) {
  const day = TODAY - daysAgo;
  const id = digest([game, day]);
  const entry = {
    id,
    name: 'Robin',
    date: new Date(Date.now() - daysAgo * 86_400_000).toISOString(),
    board: Object.assign({ mode: 'classic', version: 1, options: {}, content: null, assisted: false }, board),
    seed: dailySeed(game, day),
    score: 50,
    result: 50,
    outcome: 'won',
    progress: '',
    picture: { width: 1, height: 1, scenery: '', figures: [] },
    ...changes,
  };
  return { [`scores/${game}/${id}.json`]: entry };
}

const ROBIN = { 'settings.json': { player: 'Robin' } };
const setupOf = (arcade: Arcade) => arcade.play.stage.run.setup;
const weekOf = (arcade: Arcade) => arcade.lobby.daily.week.map(({ isDone }) => (isDone ? 'x' : '.')).join('');

async function lose(arcade: Arcade) {
  arcade.lose();
  await arcade.settle();
}

test('D opens the window, which has an address, and a digit plays', async () => {
  const arcade = await at('');
  expect(arcade.lobby.daily).toMatchObject({ progress: '0 of 5 done today', renewal: 'New in 6 h 12 min' });
  expect(arcade.lobby.daily.week.at(-1).name).toBe('Thursday');
  arcade.tap('KeyD');
  expect(arcade.cabinet.address).toBe('daily');
  arcade.tap('Digit1');
  await arcade.settle();
  expect(arcade.display.title).toBe('Brick Breaker :: Daily Game');
  expect(setupOf(arcade).seed).toBe(BRICKS_SEED);
});

test.each([
  ['is alive until today ends', [1, 2, 4], '..x.xx.', '2-day streak'],
  ['grows with today', [0, 1, 2], '....xxx', '3-day streak'],
  ['ends with a day missed', [2, 3], '...xx..', 'No streak yet'],
  ['goes back beyond the week', [0, 1, 2, 3, 4, 5, 6, 7, 8], 'xxxxxxx', '9-day streak'],
])('a streak, of any games, %s', async (_, daysAgo, week, streak) => {
  const scores = daysAgo.map((days) => score(days % 2 === 0 ? 'bricks' : 'maze', days));
  const arcade = await at('', storageWith(Object.assign({}, ...scores)));
  expect([weekOf(arcade), arcade.lobby.daily.streak]).toEqual([week, streak]);
});

test.each([
  ['assisted', { board: { assisted: true } }],
  ['in another mode', { board: { mode: 'random' } }],
  ['on custom levels', { board: { content: 'abcd' } }],
  ['lost, where only a win is ranked', { outcome: 'lost' }],
  ['made ahead of its day', { date: '2030-01-30T12:00:00.000Z' }],
])('a run does not count if it was %s', async (_, changes) => {
  expect(weekOf(await at('', storageWith(score('maze', 0, changes))))).toBe('.......');
});

test('a daily that is played out extends the streak, and can be played again, watched and raced', async () => {
  const arcade = await Arcade.open(storageWith({ ...ROBIN, ...score('maze', 1) }));
  await arcade.cabinet.play('bricks', { mode: 'classic', version: 1, seed: BRICKS_SEED, options: {} });
  await lose(arcade);
  expect(arcade.text).toContain('2-day streak!\n1 of 5 done today');
  const result = arcade.play.result.text;
  await arcade.press('Play Again');
  expect(setupOf(arcade).seed).toBe(BRICKS_SEED);

  await arcade.cabinet.visit('daily');
  const { challenges } = arcade.display.dialog.blocks.find((block) => block.kind === 'challenges');
  expect(challenges[0]).toMatchObject({ result, note: 'Best by Robin' });
  expect(arcade.display.dialog.focus).toBe('daily last-stand');
  await arcade.press('watch bricks');
  expect(arcade.play.transport).toBeDefined();
  await arcade.cabinet.visit('daily');
  await arcade.press('race bricks');
  expect(arcade.play.heading).toBe('Daily Race');
});

test("a run that goes past midnight counts for its seed's day", async () => {
  const arcade = await at('daily', storageWith(ROBIN));
  await arcade.press('daily bricks');
  vi.setSystemTime(new Date('2030-02-01T00:05:00Z'));
  await lose(arcade);
  expect(arcade.text).toContain('1-day streak!\nCounted for yesterday');
  await arcade.press('Dailies');
  expect([weekOf(arcade), arcade.lobby.daily.progress]).toEqual(['.....x.', '0 of 5 done today']);
});

test('a slowed run says that it did not count', async () => {
  const arcade = await at('daily', storageWith({ 'settings.json': { player: 'Robin', speed: 90 } }));
  await arcade.press('daily bricks');
  await lose(arcade);
  expect(arcade.text).toContain('Not counted as a daily.\nNo streak yet');
});

test("it is the first mode on built-in levels, and leaves the player's mode and files as they were", async () => {
  const arcade = await at('', storageWith({ 'settings.json': { modes: { lolo: 'sprint' } } }));
  await arcade.cabinet.openFiles(async () => [textFile('level1.txt', '1\n1\n1\n')]);
  const own = setupOf(arcade).content;
  expect(own).toBeDefined();

  for (const [game, first, chosen] of [
    ['bricks', 'classic', { content: own }],
    ['lolo', 'regular', { mode: 'sprint' }],
  ] as const) {
    await arcade.cabinet.visit('daily');
    await arcade.press(`daily ${game}`);
    expect(setupOf(arcade)).toEqual({ mode: first, version: 1, seed: dailySeed(game, TODAY), options: {} });
    await arcade.cabinet.visit(`${game}`);
    await arcade.press('New Game');
    expect(setupOf(arcade)).toMatchObject(chosen);
  }
});

test("today's saved run is continued, Restart keeps its seed, and another saved run is left alone", async () => {
  const storage = new MemoryStorage();
  const first = await at('daily', storage);
  await first.press('daily bricks');
  first.tap('Space');
  first.wait(1);
  const { ticks } = first.play.stage.run;
  vi.setSystemTime(new Date('2030-01-31T18:00:00Z'));
  await first.cabinet.play('bricks', { mode: 'classic', version: 1, seed: 7, options: {} });
  first.tap('Space');
  first.wait(2);
  await first.cabinet.flush();

  const arcade = await at('daily', storage);
  await arcade.press('Continue');
  expect([arcade.play.heading, arcade.play.stage.run.ticks]).toEqual(['Daily Game', ticks]);
  await arcade.press('Restart');
  await arcade.press('Restart');
  expect([setupOf(arcade).seed, arcade.play.stage.run.ticks]).toEqual([BRICKS_SEED, 0]);
  await arcade.cabinet.visit('');
  await arcade.press('continue bricks');
  expect([arcade.play.heading, setupOf(arcade).seed]).toEqual(['Classic Game', 7]);
});
