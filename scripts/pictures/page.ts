// The built page, under a clock that the script turns by hand.
import type { Page } from '@playwright/test';
import { launchBrowser } from '../../test/support/browser.ts';
import { startServer } from '../../test/support/server.ts';

export const VIEWPORT = { width: 1280, height: 720 };
export const FIELD = '[data-field][data-ready="true"]';
/** The clock can only be stopped at a time that is still to come. */
const STOP_AHEAD_MS = 10_000;

export async function withPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.clock.install();
    await page.goto(`${server.address}#/bricks/modes`);
    return await use(page);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

export async function load(page: Page, file: string): Promise<void> {
  await page.getByRole('button', { name: 'Load' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  await (await chooser).setFiles(file);
}

/** Once a run is on show, and paused. */
export async function stopClock(page: Page): Promise<void> {
  await page.locator(FIELD).waitFor();
  await page.clock.pauseAt(Date.now() + STOP_AHEAD_MS);
}
