import { expect, test } from 'vitest';
import { resolveSetup } from '../../src/engine/setup.ts';
import { fileOf, game, NOON, openClub } from './club.ts';

const PAIRS = 'boards/race/pairs';
const EVENING = new Date('2030-01-31T18:00:00Z');
const NEXT_DAY = new Date('2030-02-01T00:00:00Z');

test("a board lists each player's best in pages, with the asker's own entry", async () => {
  const { send, ask } = await openClub();
  await send('Ada', fileOf(9));
  const { body: best } = await send('Ada', fileOf(2));
  await send('Bo', fileOf(3));
  const { body: first } = await ask(`${PAIRS}?limit=1&name=BO`);
  const date = NOON.toISOString();
  expect(first.entries).toEqual([
    { rank: 1, name: 'Ada', score: 0, result: 2000, bot: false, id: best.id, date },
  ]);
  expect(first.own).toMatchObject({ rank: 2, name: 'Bo' });
  const { body: second } = await ask(`${PAIRS}?limit=1&name=Cy&cursor=${first.next}`);
  expect(second).toEqual({ entries: [first.own], next: null, own: null });
});

test('a board is chosen by version, option, day and seed, and can hide bots', async () => {
  const { send, namesOn, clock } = await openClub();
  await send('Old', fileOf(2, { version: 1 }));
  await send('Track', fileOf(2, { options: { track: 2 } }));
  await send('Bot', fileOf(2, {}, true));
  await send('Seed', fileOf(3, { seed: 7 }));
  clock.now = NEXT_DAY;
  await send('Late', fileOf(4));
  const boards = {
    'version=&day=&seed=&limit=&cursor=': ['Bot', 'Seed', 'Late'],
    'version=1': ['Old'],
    'option.track=2': ['Track'],
    'bots=0&option.lead=0': ['Seed', 'Late'],
    'seed=7': ['Seed'],
    'day=2030-02-01': ['Late'],
    'day=2030-01-31&seed=1': ['Bot'],
  };
  for (const [query, names] of Object.entries(boards)) {
    expect(await namesOn(`${PAIRS}?${query}`), query).toEqual(names);
  }
});

test('a mode whose seed makes the level has only boards by seed', async () => {
  const { send, ask, namesOn } = await openClub();
  await send('Ada', fileOf(2, { mode: 'trail', seed: 0 }));
  expect(await namesOn('boards/race/trail?seed=0')).toEqual(['Ada']);
  const { status, body } = await ask('boards/race/trail');
  expect([status, body.error]).toEqual([400, 'the trail mode has a board for each seed: add seed=N']);
});

test('a bad parameter is a 400 that names it, and anything unknown is a 404', async () => {
  const { ask } = await openClub();
  const bad = 'limit=101 limit=0 limit=1e1 version=3 seed=-1 day=2030-02-30 day=2030-13-01 cursor=x bots=no';
  for (const query of [...bad.split(' '), 'name=%00', 'option.track=4', 'option.lead=1', 'option.x=1']) {
    const { status, body } = await ask(`${PAIRS}?${query}`);
    expect([status, body.error], query).toEqual([400, expect.stringContaining(query.split('=')[0])]);
  }
  const unknown = [
    'boards/chess/pairs',
    'boards/race/%',
    'contests/%00',
    'contests/x/board',
    'runs',
    '/api',
    '%0a',
  ];
  for (const path of unknown) {
    expect(await ask(path), path).toMatchObject({ status: 404, body: { error: expect.any(String) } });
  }
});

async function withContest(request) {
  const club = await openClub();
  const setup = resolveSetup(game, request);
  await club.store.createContest({ id: 'cup', title: 'The Cup', game: 'race', closesAt: EVENING, setup });
  return club;
}

test('a contest is listed with its setup, and counts just that setup until it closes', async () => {
  const { send, ask, namesOn, clock } = await withContest({ seed: 5 });
  const listed = { id: 'cup', title: 'The Cup', game: 'race', mode: 'pairs', closes: EVENING.toISOString() };
  const setup = { mode: 'pairs', version: 2, seed: 5, options: { track: 1, lead: 0 } };
  expect((await ask('contests/cup')).body).toEqual({ ...listed, open: true, setup });
  await send('Ada', fileOf(4, { seed: 5 }));
  await send('Bo', fileOf(3, { seed: 6 }));
  clock.now = EVENING;
  await send('Cy', fileOf(2, { seed: 5 }));
  expect(await namesOn('contests/cup/board')).toEqual(['Ada']);
  expect((await ask('contests')).body).toEqual({ contests: [{ ...listed, open: false }] });
});

test('a run on custom content counts for its open contest, and for nothing else', async () => {
  const own = { seed: 5, content: 50 };
  const { send, namesOn, clock } = await withContest(own);
  expect(await send('Ada', fileOf(3, own))).toMatchObject({ status: 201, body: { rank: 1 } });
  expect((await send('Bo', fileOf(2, { ...own, content: 49 }))).status).toBe(422);
  clock.now = EVENING;
  expect((await send('Cy', fileOf(2, own))).status).toBe(422);
  expect((await send('Ada', fileOf(3, own))).status).toBe(200);
  expect(await namesOn('contests/cup/board')).toEqual(['Ada']);
  expect(await namesOn(PAIRS)).toEqual([]);
});
