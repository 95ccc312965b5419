import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { emptyDatabase, onBothDatabases, openForTest, runBy } from './store.fixture.ts';

const SENDER = fileURLToPath(new URL('kill.fixture.ts', import.meta.url));
const RUNS_BEFORE_THE_KILL = 20;

async function acknowledgedBeforeDying(database) {
  const args = [database, runBy('', 0).run].map((argument) => JSON.stringify(argument));
  const child = spawn(process.execPath, ['--import', 'tsx', SENDER, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const ids = [];
  for await (const id of createInterface(child.stdout)) {
    if (ids.push(id) === RUNS_BEFORE_THE_KILL) child.kill('SIGKILL');
  }
  expect(await exited).toEqual([null, 'SIGKILL']);
  return ids;
}

onBothDatabases((kind) => {
  it('loses no run that was acknowledged by processes that started together and were killed', async () => {
    const database = await emptyDatabase(kind);
    const ids = (await Promise.all([database, database].map(acknowledgedBeforeDying))).flat();
    const store = await openForTest(database);
    const replays = await Promise.all(ids.map((id) => store.replayOf(id)));
    expect(replays.map((replay) => new TextDecoder().decode(replay))).toEqual(ids);
  });
});
