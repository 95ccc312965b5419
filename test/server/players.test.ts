// The cabinet as a client of the built server: consent, the outbox, names and shared boards.
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Arcade, MemoryStorage } from '../../src/cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import { namesOn, operate, submitRival } from '../support/league.ts';
import { expertRun } from '../support/recordings.ts';
import { type RunningServer, startServer } from '../support/server.ts';

const BRICKS = 'boards/bricks/classic';
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });
let server: RunningServer;
let seed = 0;

beforeAll(async () => {
  server = await startServer();
});
afterEach(() => void vi.restoreAllMocks());
afterAll(() => server.stop());

async function computer(name: string, storage = new MemoryStorage(), isPresumed = false) {
  const arcade = await Arcade.open(storage, { server: { address: server.address, isPresumed } });
  onTestFinished(() => arcade.cabinet.close());
  await arcade.cabinet.visit('bricks');
  arcade.field.set(name);
  await arcade.settle();

  async function finishAGame() {
    await arcade.cabinet.play('bricks', resolveSetup(bricks, { seed: ++seed }));
    arcade.lose();
    await arcade.settle();
  }
  const words = () => {
    const { aside = [], blocks } = arcade.display.dialog;
    return [...aside, ...blocks].map((block) => (block.kind === 'text' ? block.text : '')).join('\n');
  };
  const control = (id: string) =>
    arcade.display.dialog.blocks.find((block) => 'id' in block && block.id === id);
  return Object.assign(arcade, { storage, finishAGame, words, control });
}

async function member(name: string) {
  const arcade = await computer(name);
  await arcade.finishAGame();
  await arcade.press('Send');
  return arcade;
}

test('nothing of the player is sent until they agree, which is asked once', async () => {
  const requests = vi.spyOn(globalThis, 'fetch');
  const arcade = await computer('Ada');
  await arcade.finishAGame();
  await arcade.press('Not now');
  arcade.control('whose').choose('Shared');
  await eventually(arcade.words).not.toContain('Asking');
  expect(JSON.stringify(requests.mock.calls)).not.toMatch(/Ada|POST|Bearer/);

  await arcade.finishAGame();
  await arcade.press('Send');
  await eventually(arcade.words).toMatch(/Shared board: place \d/);
  await arcade.finishAGame();
  expect(arcade.display.dialog.id).toBe('over');
  await eventually(arcade.words).toMatch(/Shared board: place \d/);
  expect(await namesOn(server, BRICKS)).toContain('Ada');
});

test('someone who says never is not asked again, and an unranked run is not offered', async () => {
  const arcade = await computer('Bo');
  async function finishAtSpeed(percent: number) {
    await arcade.cabinet.visit('settings');
    arcade.control('speed').set(percent);
    await arcade.finishAGame();
  }
  await finishAtSpeed(90);
  expect(arcade.display.dialog.id).toBe('over');
  await finishAtSpeed(100);
  await arcade.press('Never');
  await arcade.finishAGame();
  expect(arcade.display.dialog.id).toBe('over');
  expect(await namesOn(server, BRICKS)).not.toContain('Bo');
});

test('a run whose answer was lost is sent again after a restart, and counts once', async () => {
  const send = globalThis.fetch;
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    await send(...request);
    throw new TypeError('fetch failed');
  });
  const arcade = await member('Cy');
  await eventually(arcade.words).toMatch(/To be sent later: .* cannot be reached/);
  arcade.cabinet.close();
  await arcade.cabinet.flush();
  vi.restoreAllMocks();

  const later = await computer('Cy', arcade.storage);
  await eventually(() => later.notices).toMatch(/An earlier run by Cy. Shared board: place/);
  await later.cabinet.flush();
  expect([...later.storage.files.keys()].filter((key) => key.includes('outbox'))).toEqual([]);
  expect((await namesOn(server, BRICKS)).filter((name) => name === 'Cy')).toHaveLength(1);
});

test('a run finished offline goes by itself once the server is back', async () => {
  const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('fetch failed'));
  const arcade = await member('Di');
  await eventually(arcade.words).toContain('To be sent later');
  offline.mockRestore();
  await eventually(arcade.words).toContain('Shared board: place');
});

test('a taken name is explained, and the run goes under another', async () => {
  await submitRival(server, 'Eve', 1);
  const arcade = await member('EVE');
  await eventually(() => arcade.display.dialog.id).toBe('name taken');
  await arcade.press('Other Name');
  arcade.field.set('Eve 2');
  await arcade.press('OK');
  await eventually(arcade.words).toContain('Shared board: place');
  expect(await namesOn(server, BRICKS)).toContain('Eve 2');
});

test('a recovery code carries a name to another computer, and frees the run that waited', async () => {
  const home = await member('Flo');
  await eventually(home.words).toContain('Shared board: place');
  await home.cabinet.visit('settings');
  await home.press('Leaderboard');
  await home.press('My recovery code');
  const code = home.field.value;

  const away = await member('Flo');
  await eventually(() => away.display.dialog.id).toBe('name taken');
  await away.press('Enter Code');
  away.field.set('0000-0000-0000-0000-0000-0000-0000-0000');
  await away.press('OK');
  await eventually(away.words).toContain('no name on this server has that code');
  away.field.set(code.toLowerCase());
  await away.press('OK');
  await eventually(away.words).toContain('Shared board: place');
});

test("bots' runs are labelled and can be hidden, and any entry can be raced", async () => {
  await Promise.all([submitRival(server, 'Robo', 2, true), submitRival(server, 'Gus', 3)]);
  const arcade = await computer('Hal');
  await arcade.cabinet.visit('maze/scores');
  arcade.control('whose').choose('Shared');
  const names = () =>
    arcade.table.map(({ cells: [, name, bot] }) => (bot === 'bot' ? `[bot] ${name}` : name));
  await eventually(names).toEqual(expect.arrayContaining(['[bot] Robo', 'Gus']));
  arcade.control('bots').set(false);
  await eventually(() => names().includes('Gus') && !names().includes('[bot] Robo')).toBe(true);

  arcade.table[names().indexOf('Gus')].button.press();
  await eventually(arcade.words).toContain('played by Gus');
  await arcade.press('Back to the List');
  arcade.table[names().indexOf('Gus')].button.press();
  await eventually(arcade.words).toContain('played by Gus');
  await arcade.press('Race');
  expect(arcade.play.heading).toBe('Classic Race');
});

test('a run that was left waiting under a taken name has no code, and goes from Settings under the new name', async () => {
  await submitRival(server, 'Kay', 4);
  const arcade = await member('Kay');
  await eventually(() => arcade.display.dialog.id).toBe('name taken');
  await arcade.cabinet.visit('settings');
  await arcade.press('Leaderboard');
  expect(arcade.control('My recovery code').isDisabled).toBe(true);
  await arcade.cabinet.visit('bricks');
  arcade.field.set('Kay B');
  await arcade.cabinet.visit('settings');
  await arcade.press('Leaderboard');
  await arcade.press('Waiting: Kay');
  await eventually(() => namesOn(server, BRICKS)).toContain('Kay B');
});

test('a contest comes to a waiting lobby, ranks a run in time, and says when one is late', async () => {
  const arcade = await member('Lou');
  await arcade.cabinet.visit('');
  await arcade.settle();
  operate(server, 'contest', 'create', 'bricks', '--id', 'cup', '--title', 'Cup', '--closes', '1h');
  arcade.wait(11, 6);
  await eventually(() => arcade.display.screen.tagline).toBe('Contest on now: Cup');
  await arcade.press('Contest');
  await arcade.press('Play');
  await eventually(() => arcade.display.screen.heading).toBe('Contest Game');
  arcade.lose();
  await eventually(arcade.words).toContain('Contest: place 1, as Lou.');

  await arcade.press('Play Again');
  operate(server, 'contest', 'close', 'cup');
  arcade.wait(1);
  arcade.lose();
  await eventually(arcade.words).toContain('The contest closed before your run arrived.');
});

test('two players who solve a short puzzle alike both rank, but a long run cannot be copied', async () => {
  async function statusesOf(request: object) {
    const { file } = await expertRun('lolo', 200, request);
    const statuses = [];
    for (const name of ['Max', 'Ned', 'Max']) {
      const sending = {
        method: 'POST',
        headers: { Authorization: `Bearer ${name.repeat(12)}` },
        body: Buffer.from(file),
      };
      statuses.push((await fetch(`${server.address}api/v1/runs?name=${name}`, sending)).status);
    }
    return statuses;
  }
  expect(await statusesOf({ mode: 'objective' })).toEqual([201, 201, 200]);
  expect(await statusesOf({ mode: 'sprint' })).toEqual([201, 409, 200]);
});

test('what a server says stays plain, short text', async () => {
  const arcade = await computer('Ivy');
  const error = `\x1b[2Jno\n${'o'.repeat(9000)}`;
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => Response.json({ error }, { status: 422 }));
  await arcade.finishAGame();
  await arcade.press('Send');
  await eventually(arcade.words).toMatch(/Not on the shared board: \[2Jno{100,200}\./);
});

test('a page from a plain file host shows nothing of a leaderboard', async () => {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('<html>', { status: 404 }));
  const arcade = await computer('Jo', undefined, true);
  await arcade.finishAGame();
  expect(arcade.display.dialog.id).toBe('over');
  expect(arcade.control('whose')).toBeUndefined();
  await arcade.cabinet.visit('settings');
  expect(arcade.buttons.map(({ label }) => label)).not.toContain('Leaderboard');
  expect(arcade.notices).toBe('');
});
