import { expect, it } from 'vitest';
import { foldName } from '../../replay/player-name.ts';
import { hashKey } from './hashes.ts';
import { costOf } from './quota.ts';
import { emptyDatabase, emptyStore, linesOf, onBothDatabases, openForTest, runBy } from './store.fixture.ts';

onBothDatabases((kind) => {
  async function twoServers() {
    const database = await emptyDatabase(kind);
    return Promise.all([openForTest(database), openForTest(database)]);
  }

  it('gives a replay back byte for byte', async () => {
    const store = await emptyStore(kind);
    const replay = Uint8Array.from({ length: 300 }, (_, index) => index).subarray(7);
    await store.submit(runBy('Ada', 1, { id: 'run', replay }));
    expect(await store.replayOf('run')).toEqual(replay);
    expect(await store.replayOf('other')).toBeUndefined();
  });

  it('keeps names and runs for their first key, and claims no name for a run that it refuses', async () => {
    const store = await emptyStore(kind);
    const id = 'run';
    await store.submit(runBy('Ada', 1, { id }));
    expect(await store.submit(runBy('Ada', 1, { id }))).toEqual({ outcome: 'already-yours', rank: 1 });
    expect(await store.submit(runBy('Al', 1, { id, key: 'Ada' }))).toEqual({
      outcome: 'already-yours',
      rank: 1,
    });
    expect(await store.submit(runBy('ＡＤＡ', 2))).toEqual({ outcome: 'name-taken' });
    expect(await store.submit(runBy('Bo', 1, { id }))).toEqual({ outcome: 'run-taken' });
    expect(await store.namesOf(hashKey('Bo'))).toEqual([]);
    expect(await store.namesOf(hashKey('Ada'))).toEqual(['Al', 'Ada']);
    expect(await linesOf(store)).toEqual(['1 Ada 1']);
  });

  it('refuses new runs at the quota, until a removal makes room', async () => {
    const runs = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => runBy(name, 1, { id: name }));
    const store = await emptyStore(kind, 2 * costOf(runs[0].run.replay));
    const send = async (index) => (await store.submit(runs[index])).outcome;
    expect([await send(0), await send(1), await send(2)]).toEqual(['stored', 'stored', 'quota-full']);
    expect(await send(0)).toBe('already-yours');
    await store.removeRun('Ada');
    expect([await send(2), await send(3)]).toEqual(['stored', 'quota-full']);
    await store.removeName('Bo');
    expect(await send(3)).toBe('stored');
  });

  it.each([
    ['one run from one player', { id: 'run' }, { id: 'run' }, 'already-yours'],
    ['one run from two players', { id: 'run' }, { id: 'run', name: 'Bo' }, 'run-taken'],
    ['one new name from two keys', {}, { key: 'other' }, 'name-taken'],
    ['one new name from one key', {}, {}, 'stored'],
  ])('settles %s at two servers at once', async (_, first, second, otherOutcome) => {
    const servers = await twoServers();
    const rounds = 8;
    for (let round = 0; round < rounds; round++) {
      const sent = [first, second].map(({ name = 'Ada', id, key }, index) =>
        servers[index].submit(runBy(name + round, 1, { key, id: `${id ?? index} ${round}` })),
      );
      const outcomes = (await Promise.all(sent)).map(({ outcome }) => outcome);
      expect(outcomes.sort()).toEqual([otherOutcome, 'stored']);
    }
    expect(await linesOf(servers[0])).toHaveLength(rounds);
  });

  it('keeps bests right while two servers store and remove runs at once', async () => {
    const servers = await twoServers();
    const names = ['Ada', 'Bo', 'Cy'];
    const runOf = (result) => runBy(names[result % names.length], result, { id: `${result}` });
    const doomed = [100, 101, 102, 103, 104, 105];
    await Promise.all(doomed.map((result) => servers[0].submit(runOf(result))));
    const shuffled = Array.from({ length: 30 }, (_, index) => (index * 7) % 30);
    await Promise.all([
      ...doomed.map((result) => servers[result % 2].removeRun(`${result}`)),
      ...shuffled.map((result) => servers[result % 2].submit(runOf(result))),
    ]);
    expect(await linesOf(servers[1])).toEqual(['1 Cy 29', '2 Bo 28', '3 Ada 27']);
  });

  it('lets a write fail alone, and wholly, among those sent with it', async () => {
    const store = await emptyStore(kind);
    const sent = [runBy('Ada', 2), runBy('Bo', 0.5), runBy('Cy', 1)].map((run) => store.submit(run));
    const settled = await Promise.allSettled(sent);
    expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await linesOf(store)).toEqual(['1 Ada 2', '2 Cy 1']);
    expect(await store.namesOf(hashKey('Bo'))).toEqual([]);
  });
});

it.each([
  ['Straße', 'STRASSE'],
  ['ẞ', 'ss'],
  ['Zoe\u0308', 'ZOË'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['ﬁ', 'FI'],
  ['A\uFE0Fda', 'ada'],
])('takes %s and %s for one name', (first, second) => {
  expect(foldName(first)).toBe(foldName(second));
});

it('tells apart names that differ by an accent', () => {
  expect(foldName('Zoë')).not.toBe(foldName('Zoe'));
});
