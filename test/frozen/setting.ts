// Stored data is tied to its day and to its server's address, so both are made the same wherever it is opened.
import type { BrowserContext, Page } from '@playwright/test';
import { launchBrowser } from '../support/browser.ts';
import type { RunningServer } from '../support/server.ts';

/** No such host exists: both hosts are led from it to a server on the loopback address. */
export const ARCADE = 'http://arcade.test/';

const VIEWPORT = { width: 1100, height: 620 };

function clockScript(now: string): string {
  return `{
    const Real = Date;
    const shift = Real.parse('${now}') - Real.now();
    globalThis.Date = class extends Real {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [Real.now() + shift])); }
      static now() { return Real.now() + shift; }
    };
  }`;
}

function fetchScript(server: RunningServer | undefined): string {
  if (!server) return `globalThis.fetch = async () => { throw new TypeError('fetch failed'); };`;
  return `const real = fetch;
    globalThis.fetch = (url, init) => real(url.replace('${ARCADE}', '${server.address}'), init);`;
}

/** The environment for the built program. Without a server, it is offline. */
export function programSetting(now: string, server?: RunningServer): Record<string, string> {
  const script = Buffer.from(clockScript(now) + fetchScript(server)).toString('base64');
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${script}`, TZ: 'UTC' };
}

export async function browserSetting(server: RunningServer): Promise<BrowserContext> {
  const rule = `MAP ${new URL(ARCADE).host} ${new URL(server.address).host}`;
  const browser = await launchBrowser([`--host-resolver-rules=${rule}`]);
  return browser.newContext({ viewport: VIEWPORT, timezoneId: 'UTC', reducedMotion: 'reduce' });
}

export async function pageAt(context: BrowserContext, now: string): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(clockScript(now));
  return page;
}
