// Takes the pictures in docs/pictures from the built program: a bot plays up to a busy moment,
// and each host loads that run and plays on for an instant.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { resolveSetup } from '../src/engine/setup.ts';
import { CATALOGUE } from '../src/games/index.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { encodeReplay } from '../src/replay/file.ts';
import { launchBrowser } from '../test/support/browser.ts';
import { startServer } from '../test/support/server.ts';
import { KEYS, TerminalSession } from '../test/support/terminal.ts';
import { ROOT } from './root.js';
import { saveTerminalPicture } from './terminal-picture.ts';

interface Moment {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly ticks: number;
}

const MOMENTS: readonly Moment[] = [
  { game: 'bricks', mode: 'classic', seed: 25, ticks: 728 },
  { game: 'last-stand', mode: 'onslaught', seed: 1, ticks: 7000 },
  { game: 'lolo', mode: 'regular', seed: 3, ticks: 130 },
  { game: 'outpost', mode: 'expedition', seed: 1, ticks: 3635 },
  { game: 'maze', mode: 'classic', seed: 1, ticks: 520 },
];
const PLAY_ON_MS = 550;
const FOLDER = join(ROOT, 'docs/pictures');

async function saveOf({ game: id, mode, seed, ticks }: Moment): Promise<Uint8Array> {
  const listing = CATALOGUE.find((candidate) => candidate.id === id);
  if (!listing) throw new Error(`There is no game called ${id}`);
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const run = new BotRun(game, resolveSetup(game, { mode, seed }), bots, 'expert').playOn(ticks);
  return encodeReplay({ ...run.toReplay(), bot: false });
}

async function inBrowser(save: string, picture: string): Promise<void> {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.clock.install();
    await page.goto(`${server.address}#/bricks/modes`);
    await page.getByRole('button', { name: 'Load' }).click();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose files' }).click();
    await (await chooser).setFiles(save);
    await page.locator('[data-field][data-ready="true"]').waitFor();
    await page.clock.pauseAt(Date.now() + 10_000);
    await page.keyboard.press('Escape');
    await page.clock.runFor(PLAY_ON_MS);
    await page.screenshot({ path: picture, animations: 'disabled' });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

async function inTerminal(save: string, picture: string): Promise<void> {
  const terminal = new TerminalSession({ args: ['play', 'bricks'] });
  try {
    await terminal.clickOn('File');
    await terminal.clickOn('Load');
    await terminal.waitFor('File or folder');
    terminal.send(save + KEYS.enter);
    await terminal.clickOn('Continue');
    await sleep(PLAY_ON_MS);
    await saveTerminalPicture(picture, [terminal.snapshot()]);
  } finally {
    await terminal.close();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'pentacade-'));
mkdirSync(FOLDER, { recursive: true });
for (const moment of MOMENTS) {
  const save = join(scratch, `${moment.game}.replay`);
  writeFileSync(save, await saveOf(moment));
  await inBrowser(save, join(FOLDER, `${moment.game}-browser.png`));
  await inTerminal(save, join(FOLDER, `${moment.game}-terminal.png`));
}
rmSync(scratch, { recursive: true });
