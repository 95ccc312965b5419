// The story in a browser, with what only a browser can do, and then all that its storage holds.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserContext, Download } from '@playwright/test';
import type { Notes, Owner } from '../../test/frozen/release.ts';
import { ARCADE, browserSetting } from '../../test/frozen/setting.ts';
import type { RunningServer } from '../../test/support/server.ts';
import { BrowserSeat } from './browser-seat.ts';
import { playStory, TODAY } from './story.ts';

/** Each has a blueprint that its editor opens on. */
const DRAWN_GAMES = ['bricks', 'lolo', 'maze'];

type BrowserNotes = Omit<Notes, 'now' | 'terminal'>;

async function sharedLink({ page }: BrowserSeat): Promise<string> {
  return new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash;
}

async function downloaded({ page }: BrowserSeat, ask: () => Promise<void>): Promise<Download> {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return download;
}

async function drawLevels(seat: BrowserSeat): Promise<Notes['levelLinks']> {
  const links = [];
  for (const game of DRAWN_GAMES) {
    await seat.page.goto(`${ARCADE}#/${game}/edit`);
    await seat.page.locator('.easel canvas').waitFor();
    for (const key of ['BracketRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space']) {
      await seat.page.keyboard.press(key);
    }
    await seat.page.getByRole('button', { name: 'Share', exact: true }).click();
    const hash = await sharedLink(seat);
    await seat.press('Escape');
    const file = await downloaded(seat, () => seat.page.keyboard.press('Control+s'));
    links.push({ hash, name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') });
  }
  return links;
}

async function shareRun(seat: BrowserSeat): Promise<Notes['runLink']> {
  await seat.page.goto(`${ARCADE}#/last-stand/scores`);
  await seat.click('Save to file');
  await seat.click('Watch');
  await seat.see('Take Over');
  await seat.type('s');
  const hash = await sharedLink(seat);
  await seat.page.goto(ARCADE + hash);
  await seat.page.reload();
  return { hash, result: await seat.page.locator('.headline strong').innerText() };
}

async function exportData(seat: BrowserSeat, path: string): Promise<void> {
  await seat.page.goto(`${ARCADE}#/settings`);
  const download = await downloaded(seat, () => seat.click('Export Data'));
  await download.saveAs(path);
}

interface Stored extends Omit<Notes['browser'], keyof Owner> {
  readonly documents: readonly { readonly key: string; readonly bytes: readonly number[] }[];
}

/** Runs in the page. It refuses storage that the notes could not describe whole. */
async function readStorage(): Promise<Stored> {
  const [known, ...others] = await indexedDB.databases();
  const request = indexedDB.open(known?.name ?? '');
  await new Promise((resolve) => request.addEventListener('success', resolve));
  const { name, version, objectStoreNames } = request.result;
  const [store = '', ...otherStores] = objectStoreNames;
  if (others.length + otherStores.length + localStorage.length > 0) throw new Error('The page stores more');
  const files = request.result.transaction(store).objectStore(store);
  const [keys, values] = [files.getAllKeys(), files.getAll()];
  await new Promise((resolve) => values.addEventListener('success', resolve));
  const documents = keys.result.map((key, index) => ({ key: String(key), bytes: [...values.result[index]] }));
  return { database: name, version, store, documents };
}

async function visitAll(context: BrowserContext, folder: string): Promise<BrowserNotes> {
  const seat = new BrowserSeat(context);
  const owner = await playStory(seat, { first: 'Lin', second: 'Omar', hand: 2 });
  const lastVisit = { day: TODAY, isOffline: true };
  const runLink = await seat.visit(lastVisit, () => shareRun(seat));
  const levelLinks = await seat.visit(lastVisit, () => drawLevels(seat));
  await seat.visit(lastVisit, () => exportData(seat, join(folder, 'export.pentacade')));

  const page = await context.newPage();
  await page.goto(`${ARCADE}healthz`);
  const { documents, ...database } = await page.evaluate(readStorage);
  for (const { key, bytes } of documents) {
    const path = join(folder, 'browser', key);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Uint8Array.from(bytes));
  }
  return { browser: { ...owner, ...database }, runLink, levelLinks };
}

export async function freezeBrowser(server: RunningServer, folder: string): Promise<BrowserNotes> {
  const context = await browserSetting(server);
  try {
    return await visitAll(context, folder);
  } finally {
    await context.browser()?.close();
  }
}
