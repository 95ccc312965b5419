// What the built page costs while another tab is in front of it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import { launchBrowser } from '../test/support/browser.ts';
import { startServer } from '../test/support/server.ts';
import { BareTab } from './bare-tab.ts';
import { type Figure, total } from './figure.ts';

const SCENES = {
  'The lobby': '',
  'A title screen, with its music': 'outpost',
  'A run, with its music': 'last-stand/play',
  'A turn-based run, which does not pause': 'lolo/play',
};
const HAS_GAME = 'document.querySelector("canvas[data-ready=true]") !== null';
const PATIENCE_MS = 30_000;
const LOOK_INTERVAL_MS = 100;
const SHOWN_MS = 1500;
/** The run is saved, the speaker sleeps, and the browser tidies up. */
const SETTLING_MS = 3000;
const HIDDEN_MS = 4000;
/** The browser's own housekeeping, and the grain of the system's clock. */
const MOST_PERCENT = 1;

export async function measure(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    const whole = await browser.newBrowserCDPSession();
    const figures: Figure[] = [];
    for (const [name, address] of Object.entries(SCENES))
      figures.push({ name, ...(await measureHidden(whole, `${server.address}#/${address}`)) });
    return figures;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

async function measureHidden(whole: CDPSession, address: string): Promise<Omit<Figure, 'name'>> {
  const tab = await BareTab.open(whole, address);
  await until('show a game', () => tab.evaluate(HAS_GAME));
  await tab.evaluate('dispatchEvent(new Event("click"))');
  await sleep(SHOWN_MS);
  // A tune's notes are rendered once, on show or not.
  await until('render its tune', async () => (await countWorkers(whole)) === 0);
  const cover = await BareTab.open(whole, 'about:blank');
  await sleep(SETTLING_MS);
  if (!(await tab.evaluate('document.hidden'))) throw new Error('This browser does not hide its tabs');

  const before = { script: await tab.metric('ScriptDuration'), processes: await processMs(whole) };
  await sleep(HIDDEN_MS);
  const spent = [...(await processMs(whole))].map(([id, ms]) => ms - (before.processes.get(id) ?? 0));
  const percent = (100 * total(spent)) / HIDDEN_MS;
  const scriptMs = ((await tab.metric('ScriptDuration')) - before.script) * 1000;
  const workers = await countWorkers(whole);
  await Promise.all([tab.close(), cover.close()]);
  return {
    value: `${scriptMs.toFixed(1)} ms of script, ${workers} workers, ${percent.toFixed(1)}% of a core`,
    target: `none, none, under ${MOST_PERCENT}%`,
    met: scriptMs === 0 && workers === 0 && percent < MOST_PERCENT,
  };
}

async function countWorkers(whole: CDPSession): Promise<number> {
  const { targetInfos } = await whole.send('Target.getTargets');
  return targetInfos.filter(({ type }) => type === 'worker').length;
}

async function until(deed: string, isDone: () => Promise<unknown>): Promise<void> {
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += LOOK_INTERVAL_MS) {
    if (await isDone()) return;
    await sleep(LOOK_INTERVAL_MS);
  }
  throw new Error(`The page did not ${deed}`);
}

/** The processor time so far of those that draw pages, run workers and play sound. */
async function processMs(whole: CDPSession): Promise<Map<number, number>> {
  const { processInfo } = await whole.send('SystemInfo.getProcessInfo');
  const serving = processInfo.filter(({ type }) => type !== 'browser');
  return new Map(serving.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}
