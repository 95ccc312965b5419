// How much script a browser fetches from the built program's server, as it comes over the wire: gzipped.
import type { Browser } from '@playwright/test';
import { CATALOGUE } from '../src/games/index.ts';
import { launchBrowser } from '../test/support/browser.ts';
import { startServer } from '../test/support/server.ts';
import type { Figure } from './figure.ts';

const KILOBYTE = 1000;
const LOBBY_KILOBYTES = 50;
const GAME_KILOBYTES = 120;
const ALL_KILOBYTES = 300;
const SHOWN = 'shown';

/** A script for the page, which marks the first frame in which the element stands there. */
function markWhenShown(selector: string): string {
  return `
  new MutationObserver((_, observer) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('${SHOWN}'));
  }).observe(document, { childList: true, subtree: true });`;
}

function figureOf(name: string, sizes: readonly number[], mostKilobytes: number): Figure {
  if (sizes.length === 0 || sizes.includes(0)) throw new Error(`The browser gave no sizes for ${name}`);
  const kilobytes = sizes.reduce((sum, size) => sum + size, 0) / KILOBYTE;
  return {
    name,
    value: `${kilobytes.toFixed(1)} kB in ${sizes.length} ${sizes.length === 1 ? 'file' : 'files'}`,
    target: `${mostKilobytes} kB`,
    met: kilobytes <= mostKilobytes,
  };
}

/** Every script that a new visitor's browser has asked for by then, whether or not it has arrived. */
async function scriptsUntil(browser: Browser, address: string, selector: string): Promise<number[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(markWhenShown(selector));
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.waitForFunction((mark) => performance.getEntriesByName(mark).length > 0, SHOWN);
  const sizes = await page.evaluate((mark) => {
    const shownMs = performance.getEntriesByName(mark)[0]?.startTime ?? 0;
    return performance
      .getEntriesByType('resource')
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ name, startTime }) => name.endsWith('.js') && startTime <= shownMs)
      .map(({ encodedBodySize }) => encodedBodySize);
  }, SHOWN);
  await page.close();
  return sizes;
}

/** The service worker, and every script that it has stored once the arcade works offline. */
async function allScripts(browser: Browser, address: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(address);
  return page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0] ?? '');
    const scripts = (await cache.keys()).filter(({ url }) => url.endsWith('.js'));
    const responses = await Promise.all([
      fetch(active?.scriptURL ?? ''),
      ...scripts.map((script) => cache.match(script)),
    ]);
    return responses.map((response) => Number(response?.headers.get('Content-Length') ?? 0));
  });
}

export async function measure(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    const lobby = await scriptsUntil(browser, server.address, 'main button');
    const figures = [figureOf('Until the lobby is usable', lobby, LOBBY_KILOBYTES)];
    for (const { id, name } of CATALOGUE) {
      const game = await scriptsUntil(browser, `${server.address}#/${id}/play`, '[data-field]');
      figures.push(figureOf(`Until a link to ${name} plays`, game, GAME_KILOBYTES));
    }
    return [...figures, figureOf('All scripts', await allScripts(browser, server.address), ALL_KILOBYTES)];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
