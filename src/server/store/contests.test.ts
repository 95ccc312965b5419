import { expect, it } from 'vitest';
import { hashSetup } from './hashes.ts';
import {
  CUP,
  emptyStore,
  FOR_CUP,
  linesOf,
  NEXT_DAY,
  NOON,
  onBothDatabases,
  runBy,
} from './store.fixture.ts';

const hoursAfterNoon = (hours) => new Date(NOON.getTime() + hours * 3_600_000);

onBothDatabases((kind) => {
  it('keeps a contest as it was made, under an id that is not reused', async () => {
    const store = await emptyStore(kind);
    expect(await store.createContest(CUP)).toBe(true);
    expect(await store.createContest({ ...CUP, title: 'Another' })).toBe(false);
    expect(await store.findContest(CUP.id)).toEqual({ ...CUP, mode: 'classic' });
    expect(await store.findContest('other')).toBeUndefined();
  });

  it('counts a run for every open contest of exactly its setup', async () => {
    const store = await emptyStore(kind);
    await store.createContest(CUP);
    await store.createContest({ ...CUP, id: 'twin' });
    const early = runBy('Ada', 10, FOR_CUP);
    await store.submit(early);
    await store.closeContest('twin', NOON);
    expect(await store.submit(runBy('Bo', 20, FOR_CUP))).toEqual({
      outcome: 'stored',
      rank: 1,
      contests: [{ id: 'cup', rank: 1 }],
    });
    await store.submit(runBy('Cy', 30));
    const late = runBy('Di', 40, { ...FOR_CUP, receivedAt: NEXT_DAY });
    expect(await store.submit(late)).toEqual({ outcome: 'no-contest' });
    expect(await store.submit({ ...early, receivedAt: NEXT_DAY })).toEqual({
      outcome: 'already-yours',
      rank: 2,
      contests: [
        { id: 'cup', rank: 2 },
        { id: 'twin', rank: 1 },
      ],
    });

    expect(await store.resultsOf({ contest: 'cup' })).toMatchObject([
      { rank: 1, name: 'Bo' },
      { rank: 2, name: 'Ada' },
    ]);
    expect(await linesOf(store, { contest: 'twin' })).toEqual(['1 Ada 10']);
    expect(await linesOf(store)).toEqual(['1 Cy 30']);
  });

  it('lists the open ones soonest first, then the lately closed', async () => {
    const store = await emptyStore(kind);
    for (const hours of [2, -3, 1, -1, -2, 3]) {
      await store.createContest({ ...CUP, id: `${hours}`, closesAt: hoursAfterNoon(hours) });
    }
    const closed = await Promise.all(['3', '-3', 'other'].map((id) => store.closeContest(id, NOON)));
    expect(closed).toEqual([true, true, false]);
    expect((await store.listContests(NOON, 2)).map(({ id }) => id)).toEqual(['1', '2', '3', '-1']);
  });
});

it('knows a setup whatever the order of its keys, and by every part of it', () => {
  const hashWith = (change) => hashSetup('bricks', { ...CUP.setup, ...change });
  expect(hashWith({ content: { lives: 3, rows: ['11'] } })).toBe(FOR_CUP.setupHash);
  const changes = [
    {},
    { mode: 'x' },
    { version: 2 },
    { seed: 8 },
    { options: { a: 1 } },
    { content: undefined },
  ];
  expect(new Set([...changes.map(hashWith), hashSetup('lolo', CUP.setup)]).size).toBe(changes.length + 1);
});
