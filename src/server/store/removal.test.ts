import { expect, it } from 'vitest';
import { hashKey } from './hashes.ts';
import {
  ALL_TIME,
  CUP,
  emptyStore,
  FOR_CUP,
  linesOf,
  NEXT_DAY,
  onBothDatabases,
  runBy,
} from './store.fixture.ts';

onBothDatabases((kind) => {
  it("puts a player's next best on each board that a removed run stood on", async () => {
    const store = await emptyStore(kind);
    await store.createContest(CUP);
    await store.submit(runBy('Ada', 99, { id: 'doubtful', setupHash: FOR_CUP.setupHash }));
    await store.submit(runBy('Ada', 60, { receivedAt: NEXT_DAY, seed: 2, isBot: true }));
    await store.submit(runBy('Ada', 50, { receivedAt: NEXT_DAY, seed: 2 }));
    await store.submit(runBy('Ada', 40, { seed: 2 }));
    await store.submit(runBy('Ada', 30, { receivedAt: NEXT_DAY }));
    await store.submit(runBy('Ada', 20, FOR_CUP));
    expect(await store.removeRun('doubtful')).toBe(true);
    const day = '2030-05-01';
    const scopes = [{}, { hidesBots: true }, { day }, { seed: 1 }, { day, seed: 1 }];
    const boards = [...scopes.map((scope) => ({ ...ALL_TIME, ...scope })), { contest: CUP.id }];
    const bests = await Promise.all(boards.map((board) => store.entryOf(board, 'Ada')));
    expect(bests.map((best) => best?.result)).toEqual([60, 50, 40, 30, undefined, 20]);
  });

  it('forgets the replay of a removed run, and takes it from nobody again', async () => {
    const store = await emptyStore(kind);
    const id = 'run';
    await store.submit(runBy('Ada', 1, { id }));
    await store.removeRun(id);
    expect(await store.replayOf(id)).toBeUndefined();
    expect(await store.submit(runBy('Ada', 1, { id }))).toEqual({ outcome: 'run-removed' });
    expect(await store.submit(runBy('Bo', 1, { id }))).toEqual({ outcome: 'run-removed' });
    expect([await store.removeRun(id), await store.removeRun('other')]).toEqual([false, false]);
  });

  it('removes a name with all of its runs, however many, and frees it', async () => {
    const store = await emptyStore(kind);
    const runs = Array.from({ length: 201 }, (_, result) => runBy('Rude', result));
    await store.submit(runBy('Bo', 1));
    for (const run of runs) await store.submit(run);
    expect(await store.removeName('RUDE')).toBe(runs.length);
    expect(await store.removeName('Rude')).toBeUndefined();
    expect(await store.entryOf(ALL_TIME, 'Bo')).toMatchObject({ rank: 1 });
    expect(await store.submit(runs[0])).toEqual({ outcome: 'run-removed' });
    await store.submit(runBy('rude', 0, { key: 'other' }));
    expect(await linesOf(store)).toEqual(['1 Bo 1', '2 rude 0']);
  });

  it('hands a released name, with its scores, to the next key', async () => {
    const store = await emptyStore(kind);
    await store.submit(runBy('Ada', 50));
    expect([await store.releaseName('ada'), await store.releaseName('Bo')]).toEqual([true, false]);
    expect(await store.namesOf(hashKey('Ada'))).toEqual([]);
    await store.submit(runBy('Ada', 10, { key: 'new' }));
    expect(await store.submit(runBy('Ada', 60))).toEqual({ outcome: 'name-taken' });
    expect(await linesOf(store)).toEqual(['1 Ada 50']);
  });
});
