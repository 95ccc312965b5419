import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { click, eventually, press } from '../web/visitor.ts';
import { serve } from './built.ts';

test('under the content policy the page works whole, and markup that is put into it does nothing', async () => {
  const [browser, { address }] = await Promise.all([launchBrowser(), serve()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  await page.addInitScript(() => {
    window.seen = { violations: [], sounds: 0 };
    addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => seen.sounds++);
      }
    };
  });
  const violations = () => page.evaluate(() => seen.violations.toSorted());

  await page.goto(`${address}#/bricks/play`);
  await page.getByText('Press Space to launch').waitFor();
  await press(page, 'Space');
  await eventually(() => page.evaluate(() => seen.sounds)).toBeGreaterThan(0);
  await eventually(() => page.evaluate(() => [...document.fonts][0].status)).toBe('loaded');
  expect(await page.locator('[style*="--"]').count()).toBeGreaterThan(0);
  await click(page, 'File');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
  expect(await download.failure()).toBeNull();
  expect(await violations()).toEqual([]);

  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<img src="nothing" onerror="seen.ran = true" style="top: 0">',
    );
  });
  await eventually(violations).toEqual(['script-src-attr', 'style-src-attr']);
  expect(await page.evaluate(() => seen.ran)).toBeUndefined();
});
