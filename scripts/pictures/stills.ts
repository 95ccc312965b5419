// Each host loads a saved run, and plays on for an instant.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { KEYS, TerminalSession } from '../../test/support/terminal.ts';
import { saveTerminalPicture } from '../terminal-picture.ts';
import { load, stopClock } from './page.ts';

const PLAY_ON_MS = 550;

export async function stillInBrowser(page: Page, save: string, picture: string): Promise<void> {
  await load(page, save);
  await stopClock(page);
  await page.keyboard.press('Escape');
  await page.clock.runFor(PLAY_ON_MS);
  await page.screenshot({ path: picture, animations: 'disabled' });
}

export async function stillInTerminal(save: string, picture: string): Promise<void> {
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
