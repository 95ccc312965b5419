// The built page in a real browser, for the end-to-end tests.
import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { type RunningServer, startServer } from '../support/server.ts';

const PATIENCE_MS = 20_000;

export interface Visit extends BrowserContextOptions {
  /** Runs in the page before its own scripts. */
  readonly prepare?: () => void;
  /** An answer of the server that the test brings about, and that the browser logs as an error. */
  readonly refusal?: RegExp;
}

/** Runs in the page, so that each test is dealt the same games every time. */
function seedThePage() {
  let word = 1;
  Math.random = () => {
    word = (Math.imul(word, 1_664_525) + 1_013_904_223) >>> 0;
    return word / 2 ** 32;
  };
}

/** Returns the way to open an address as a new visitor. A test fails if its page throws or logs an error. */
export function useArcade(furnish?: (server: RunningServer) => Promise<void>) {
  let browser: Browser;
  let server: RunningServer;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startServer()]);
    await furnish?.(server);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  return async (address = '', { prepare, refusal, ...options }: Visit = {}) => {
    const context = await browser.newContext({
      viewport: { width: 960, height: 600 },
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error' && !refusal?.test(message.text())) errors.push(message.text());
    });
    await context.addInitScript(seedThePage);
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(new URL(`#/${address}`, server.address).href);
    await page.locator('main').waitFor();
    return page;
  };
}

export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export function click(page: Page, name: string | RegExp) {
  return page.locator('[data-scope="true"]').getByRole('button', { name }).click();
}

export function dialog(page: Page, name: string) {
  return page.getByRole('dialog', { name });
}

export function focused(page: Page) {
  return page.evaluate(() => document.activeElement?.getAttribute('data-control'));
}

export async function drop(page: Page, name: string, content: string | Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** The text of the newest stored document in a folder of the page's storage. */
export function stored(page: Page, folder: string) {
  return page.evaluate(
    (prefix) =>
      new Promise<string | undefined>((resolve) => {
        indexedDB.open('pentacade').onsuccess = ({ target }) => {
          if (!(target instanceof IDBOpenDBRequest)) return;
          const store = target.result.transaction('files').objectStore('files');
          const request = store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
          request.onsuccess = () =>
            resolve(request.result.map((bytes) => new TextDecoder().decode(bytes)).at(-1));
        };
      }),
    folder,
  );
}
