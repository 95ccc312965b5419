// Makes sure that the browser tests have a browser. They are never skipped: with none, this fails.
import { spawnSync } from 'node:child_process';
import { reasonOf } from '../../src/engine/refusal.ts';
import { findBrowser, findCommand } from '../find-browser.ts';
import { ROOT } from '../root.js';

const FROM_APT = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium';
const FROM_PLAYWRIGHT = 'npx --no-install playwright install --no-shell chromium';

function provideBrowser(): void {
  const canUseApt = process.getuid?.() === 0 && findCommand('apt-get') !== undefined;
  for (const command of canUseApt ? [FROM_APT, FROM_PLAYWRIGHT] : [FROM_PLAYWRIGHT]) {
    if (findBrowser() !== undefined) return;
    console.error(`No Chromium or Chrome was found, so installing one: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { cwd: ROOT, env, shell: true, stdio: 'inherit' });
  }
  if (findBrowser() === undefined) {
    throw new Error('The tests need Chromium or Chrome. Install one, or set PENTACADE_BROWSER to its path.');
  }
}

try {
  provideBrowser();
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
