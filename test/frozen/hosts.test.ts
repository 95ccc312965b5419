// A player comes back to what an earlier release stored, and to its server's database.
import { cpSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { levelInLink } from '../../src/cabinet/editor/link.ts';
import { newDesk } from '../cli/desk.ts';
import { namesOn } from '../support/league.ts';
import type { RunningServer } from '../support/server.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from '../terminal/launch.ts';
import { click, dialog, eventually } from '../web/visitor.ts';
import { FROZEN } from './frozen.ts';
import { documentsIn } from './release.ts';
import { ARCADE, browserSetting, pageAt, programSetting } from './setting.ts';

/** Runs in the page. */
async function restore({ database, version, store, documents }) {
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(store);
    for (const [key, bytes] of documents) files.put(Uint8Array.from(bytes), key);
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}

async function openPage(server: RunningServer, now: string) {
  const context = await browserSetting(server);
  onTestFinished(() => context.browser().close());
  return pageAt(context, now);
}

describe.each(FROZEN)('$version', ({ notes, path, serve }) => {
  test('the terminal knows its player and streak, sends the waiting run, and continues the save', async (context) => {
    const { player, streakDays, waitingFor } = notes.terminal;
    const server = await serve();
    const { home } = newDesk();
    cpSync(path('terminal'), home, { recursive: true });
    expect(await namesOn(server, waitingFor)).not.toContain(player);

    const terminal = launch(context, { home, env: programSetting(notes.now, server) });
    await terminal.waitFor(`${streakDays}-day streak`);
    await terminal.waitFor(`An earlier run by ${player}`);
    expect(await namesOn(server, waitingFor)).toContain(player);
    await terminal.clickOn('Continue');
    await terminal.waitFor('Paused');
    terminal.send(KEYS.ctrlC);
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
    expect([...documentsIn(home).keys()].filter((key) => /^damaged|outbox/.test(key))).toEqual([]);
  });

  test('so does the browser', async () => {
    const { player, streakDays, waitingFor } = notes.browser;
    const server = await serve();
    const page = await openPage(server, notes.now);
    const documents = [...documentsIn(path('browser'))].map(([key, bytes]) => [key, [...bytes]]);
    await page.goto(`${ARCADE}healthz`);
    await page.evaluate(restore, { ...notes.browser, documents });
    expect(await namesOn(server, waitingFor)).not.toContain(player);

    await page.goto(ARCADE);
    await page.getByText(`${streakDays}-day streak`).waitFor();
    await page.getByRole('button', { name: `Player ${player}` }).waitFor();
    await eventually(() => namesOn(server, waitingFor)).toContain(player);
    await click(page, /^Continue Brick Breaker/);
    await dialog(page, 'Paused').waitFor();
  });

  test('its links to a run and to levels lead where they did', async () => {
    const page = await openPage(await serve(), notes.now);
    await page.goto(ARCADE + notes.runLink.hash);
    expect(await dialog(page, 'Replay').locator('.headline strong').innerText()).toBe(notes.runLink.result);

    expect(notes.levelLinks).not.toEqual([]);
    for (const { hash, name, text } of notes.levelLinks) {
      expect(levelInLink(hash.split('/').at(-1))).toMatchObject({ name, text });
      await page.goto('about:blank');
      await page.goto(ARCADE + hash);
      await dialog(page, 'A level for you').getByRole('button', { name: 'Play' }).waitFor();
    }
  });
});
