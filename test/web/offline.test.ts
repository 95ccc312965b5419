// The built page on a plain file host, under a sub-path, with its service worker allowed.
import type { Browser, Page } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CATALOGUE } from '../../src/games/index.ts';
import { launchBrowser } from '../support/browser.ts';
import { builtSite, type Site, startStaticHost } from '../support/static-host.ts';
import { scoreAPoint } from './bricks-player.ts';
import { click, dialog, eventually, press } from './visitor.ts';

/** Not the loopback by name, so the browser takes it for a classroom's plain HTTP. */
const PLAIN_HOST = 'classroom.test';
const SITE = builtSite();
const VERSION = /name="pentacade-version" content="(\w+)"/.exec(String(SITE.get('index.html')))[1];

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server']);
});
afterAll(() => browser.close());

/** The same arcade as a later release, in which every script has another name. */
function nextRelease(): Site {
  const rename = (text: string) =>
    text.replace(/(-[\w-]{8})\.js\b/g, '$1.next.js').replaceAll(VERSION, 'next');
  const isText = (path: string) => /\.(js|html)$/.test(path);
  return new Map(
    [...SITE].map(([path, file]) => [rename(path), isText(path) ? Buffer.from(rename(String(file))) : file]),
  );
}

function without(site: Site, part: RegExp): Site {
  return new Map([...site].filter(([path]) => !part.test(path)));
}

async function arrive(site = SITE) {
  const host = await startStaticHost(site);
  const context = await browser.newContext({ viewport: { width: 640, height: 480 } });
  onTestFinished(() => context.close().then(host.stop));
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const open = async (address: string, folder = host.address) => {
    const page = await context.newPage();
    await page.goto(`${folder}#/${address}`);
    await page.locator('main').waitFor();
    return page;
  };
  return { host, context, errors, open };
}

/** Runs in the page. */
function listenToSoundWorker() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => Object.assign(window, { hasSound: true }));
    }
  };
}

function go(page: Page, address: string) {
  return page.evaluate((hash) => location.assign(hash), `#/${address}`);
}

function versionOf(page: Page) {
  return page.locator('meta[name="pentacade-version"]').getAttribute('content');
}

function storedVersions(page: Page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ')[1]));
}

/** Has the page look for an update, as it does when the network is back. Resolves with how the new worker ends up. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    dispatchEvent(new Event('online'));
    await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    const worker = registration.installing;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });
}

test('after one visit it can be installed, and everything works with the host gone', async () => {
  const { host, context, errors, open } = await arrive();
  const page = await open('lolo');
  await page.getByText('Pentacade now works offline too.').waitFor();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser is a private one, which is no fault of the page's.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).manifest.scope).toBe(host.address);
  expect(errors).toEqual([]);

  host.site = undefined;
  await devtools.send('Network.clearBrowserCache');
  const failed = new Set<string>();
  context.on('requestfailed', (request) => failed.add(request.url()));
  await page.addInitScript(listenToSoundWorker);
  await page.reload();
  await page.getByRole('button', { name: 'New Game' }).waitFor();
  await go(page, 'bricks/play');
  await scoreAPoint(page);
  await eventually(() => page.evaluate(() => window.hasSound)).toBe(true);
  expect(await page.evaluate(() => [...document.fonts][0].status)).toBe('loaded');
  for (const { id, name } of CATALOGUE.slice(1)) {
    await go(page, `${id}/play`);
    await eventually(() => page.title()).toContain(name);
    await page.locator('[data-field]').waitFor();
  }
  await go(page, 'maze/edit');
  await page.locator('.easel').waitFor();
  expect([...failed]).toEqual([`${host.address}api/v1/contests`]);
});

test('an update waits for the run, spares a second tab, and then replaces the old version', async () => {
  const { host, errors, open } = await arrive();
  const other = await open('lolo/play/pause');
  // A new Chromium puts off looking for updates until its pages have once been still.
  await other.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
  });
  const page = await open('bricks/play');
  await scoreAPoint(page);

  host.site = without(nextRelease(), /assets\/outpost-bot/);
  expect(await lookForUpdate(page), 'a release that is half uploaded').toBe('redundant');
  host.site = nextRelease();
  expect(await lookForUpdate(page)).toBe('activated');
  await press(page, 'Escape');
  await dialog(page, 'Paused').waitFor();
  expect(await versionOf(page)).toBe(VERSION);

  await click(page, 'Return to Main Menu');
  await page.getByText('Pentacade has been updated.').waitFor();
  expect(await versionOf(page)).toBe('next');
  await page.getByRole('button', { name: 'Continue' }).waitFor();

  await go(other, 'lolo/edit');
  await other.locator('.easel').waitFor();
  expect(await versionOf(other)).toBe(VERSION);
  expect(await storedVersions(page)).toEqual([VERSION, 'next']);

  await other.close();
  await page.reload();
  await eventually(() => storedVersions(page)).toEqual(['next']);
  expect(errors).toEqual([]);
});

test('over plain HTTP it plays without a worker, and a part that did not arrive can be tried again', async () => {
  const { host, errors, open } = await arrive(without(SITE, /assets\/bricks-/));
  const page = await open('bricks/play', host.address.replace('127.0.0.1', PLAIN_HOST));
  await dialog(page, 'Could not load').getByText('Check your connection').waitFor();

  host.site = SITE;
  errors.length = 0;
  await click(page, 'Try Again');
  await scoreAPoint(page);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  expect(host.asked).not.toContain('service-worker.js');
  expect(errors).toEqual([]);
});
