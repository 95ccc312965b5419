import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.ts';

/** No GPU, as on the slowest machines, and none of the browser's own traffic. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export async function launchBrowser(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (executablePath === undefined) {
    throw new Error('No Chromium or Chrome was found. `npm test` installs one, or set PENTACADE_BROWSER.');
  }
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
