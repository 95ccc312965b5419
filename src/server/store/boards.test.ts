import { expect, it } from 'vitest';
import { readCursor } from './cursor.ts';
import {
  ALL_TIME,
  DIVISION,
  emptyStore,
  linesOf,
  NEXT_DAY,
  NOON,
  onBothDatabases,
  runBy,
} from './store.fixture.ts';

onBothDatabases((kind) => {
  it("lists each player's best, and gives a tie to the earlier run", async () => {
    const store = await emptyStore(kind);
    const runs = [
      runBy('Ada', 10),
      runBy('Bo', 30),
      runBy('Ada', 30),
      runBy('Bo', 30),
      runBy('Bo', 0),
      runBy('Cy', 0),
    ];
    const ranks = [];
    for (const run of runs) ranks.push(await store.submit(run));
    expect(ranks).toEqual([1, 1, 2, 1, 1, 3].map((rank) => ({ outcome: 'stored', rank })));
    expect(await linesOf(store)).toEqual(['1 Bo 30', '2 Ada 30', '3 Cy 0']);
    expect(await store.entryOf(ALL_TIME, 'ADA')).toEqual({
      rank: 2,
      name: 'Ada',
      score: 30,
      result: 30,
      bot: false,
      id: runs[2].run.id,
      date: NOON.toISOString(),
    });
    expect(await store.entryOf(ALL_TIME, 'Di')).toBeUndefined();
  });

  it('ranks lowest first, and only within a seed, where the mode says so', async () => {
    const store = await emptyStore(kind);
    const ranking = { order: 'lowest', isBySeed: true } as const;
    const seed = 2 ** 32 - 1;
    await store.submit(runBy('Ada', 900, { ranking, seed }));
    await store.submit(runBy('Bo', 500, { ranking, seed }));
    expect(await store.submit(runBy('Cy', 999, { ranking }))).toEqual({ outcome: 'stored', rank: 1 });
    expect(await linesOf(store, { ...ALL_TIME, seed })).toEqual(['1 Bo 500', '2 Ada 900']);
    expect(await linesOf(store)).toEqual([]);
  });

  it('keeps days, seeds, versions and options apart', async () => {
    const store = await emptyStore(kind);
    await store.submit(runBy('Ada', 40, { receivedAt: new Date(NEXT_DAY.getTime() - 1) }));
    await store.submit(runBy('Ada', 30, { receivedAt: NEXT_DAY }));
    await store.submit(runBy('Ada', 20, { receivedAt: NEXT_DAY, seed: 0 }));
    await store.submit(runBy('Ada', 2 ** 40, { division: { ...DIVISION, version: 2 } }));
    await store.submit(runBy('Ada', 60, { division: { ...DIVISION, options: { a: 1, b: 2 } } }));
    const boards = [
      ALL_TIME,
      { ...ALL_TIME, day: '2030-05-02' },
      { ...ALL_TIME, seed: 0 },
      { ...ALL_TIME, day: '2030-05-01', seed: 0 },
      { division: { ...DIVISION, version: 2 } },
      { division: { ...DIVISION, options: { b: 2, a: 1 } } },
    ];
    const bests = await Promise.all(boards.map((board) => store.entryOf(board, 'Ada')));
    expect(bests.map((best) => best?.result)).toEqual([40, 30, 20, undefined, 2 ** 40, 60]);
  });

  it("lets a player's own best stand when bots are hidden", async () => {
    const store = await emptyStore(kind);
    await store.submit(runBy('Ada', 90, { isBot: true }));
    await store.submit(runBy('Ada', 10));
    await store.submit(runBy('Bo', 20));
    await store.submit(runBy('Cy', 50, { isBot: true }));
    expect((await store.page(ALL_TIME, 10)).entries.map(({ bot }) => bot)).toEqual([true, true, false]);
    expect(await linesOf(store, { ...ALL_TIME, hidesBots: true })).toEqual(['1 Bo 20', '2 Ada 10']);
  });

  it('pages through ties without a repeat, with true ranks although the board has changed', async () => {
    const store = await emptyStore(kind);
    for (const name of 'ABCD') await store.submit(runBy(name, 5));
    const first = await store.page(ALL_TIME, 2);
    await store.submit(runBy('Newcomer', 6));
    const second = await store.page(ALL_TIME, 2, readCursor(first.next));
    const shown = [...first.entries, ...second.entries].map(({ rank, name }) => `${rank} ${name}`);
    expect(shown).toEqual(['1 A', '2 B', '4 C', '5 D']);
    expect(second.next).toBeNull();
  });

  it('treats quotes and NULs as text', async () => {
    const store = await emptyStore(kind);
    const name = `'); drop table runs;--`;
    await store.submit(runBy(name, 1, { id: 'run' }));
    expect(await linesOf(store)).toEqual([`1 ${name} 1`]);
    expect(await store.entryOf(ALL_TIME, `${name}\0`)).toBeUndefined();
    expect(await store.replayOf('run\0')).toBeUndefined();
    expect(await store.findContest('\0')).toBeUndefined();
    expect(await linesOf(store, { contest: '\0' })).toEqual([]);
  });
});

it.each(['', '1', '1_', '1_-2', '1.5_2', '1_2_3', `${'9'.repeat(20)}_1`])(
  'takes "%s" for no cursor',
  (text) => {
    expect(readCursor(text)).toBeUndefined();
  },
);
