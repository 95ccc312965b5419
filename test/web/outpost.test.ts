import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { encodeReplay } from '../../src/replay/file.ts';
import type { Run } from '../../src/replay/run.ts';
import { atTheLaboratory, beforeTheFirstKill, besideAMovement } from '../support/outpost-moments.ts';
import { click, dialog, drop, press, useArcade } from './visitor.ts';

const visit = useArcade();

async function takeUp(page: Page, run: Run) {
  // A drop on a run pauses that first, which could be taken for the pause of the one dropped.
  await page.goto(page.url().replace(/#.*/, '#/outpost'));
  await page.getByRole('button', { name: 'New Game' }).waitFor();
  await drop(page, 'moment.replay', encodeReplay(run.toReplay()));
  await dialog(page, 'Paused').waitFor();
  await press(page, 'Escape');
}

/** The test drives the clock, so that a slow machine misses no short effect. A frame may cover 200 ms. */
async function playUntil(page: Page, read: () => Promise<string>, wanted: RegExp) {
  for (let stride = 0; stride < 200 && !wanted.test(await read()); stride++)
    await page.clock.fastForward(150);
  expect(await read()).toMatch(wanted);
}

test('an enemy is defeated, a drop is used with F, and a power-up is crafted and used', async () => {
  const page = await visit('outpost', { viewport: { width: 640, height: 480 } });
  await page.clock.install();
  await page.reload();
  await page.clock.pauseAt(Date.now() + 60_000);
  const text = async (selector: string) => (await page.locator(selector).allTextContents()).join();

  await takeUp(page, beforeTheFirstKill());
  await playUntil(page, () => text('.result'), /Score: [1-9]/);

  await takeUp(page, besideAMovement());
  await press(page, 'f');
  await playUntil(page, () => text('.effects'), /Movement/);

  await takeUp(page, atTheLaboratory());
  await press(page, 'f');
  await playUntil(page, () => text('.dialog'), /Laboratory/);
  const movement = async () => Number(/Movement (\d+)/.exec(await text('.dialog .tallies'))[1]);
  const before = await movement();
  await click(page, /Double Damage/);
  await playUntil(page, () => text('.dialog'), /On order: Double Damage/);
  expect(await movement()).toBe(before - 4);

  await press(page, 'f');
  const slot = () => text('[data-control="double-damage"].slot');
  await playUntil(page, slot, /×1/);
  await press(page, '3');
  await playUntil(page, () => text('.effects'), /Double Damage 12s/);
  expect(await slot()).toContain('×0');
});
