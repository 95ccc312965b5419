import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { click, dialog, eventually, press, useArcade } from './visitor.ts';

const visit = useArcade();
const score = (page: Page) => page.locator('.result').innerText();
const picture = (page: Page) =>
  page.locator('[data-field]').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** A small window and a clock that the test drives, so that a whole run takes seconds. */
async function arrive() {
  const page = await visit('last-stand', { viewport: { width: 480, height: 300 } });
  await page.clock.install();
  await page.reload();
  return page;
}

/** Sweeps up and down the field until `isDone`. A frame may cover 200 ms, so that is the stride. */
async function patrol(page: Page, isDone: () => Promise<boolean>) {
  for (let sweep = 0; !(await isDone()); sweep++) {
    const key = sweep % 2 ? 'w' : 's';
    await page.keyboard.down(key);
    for (let stride = 0; stride < 8; stride++) await page.clock.fastForward(150);
    await page.keyboard.up(key);
  }
}

async function savedLines(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save to file')]);
  expect(download.suggestedFilename()).toBe('last-stand-scores.txt');
  return readFileSync(await download.path(), 'utf8')
    .trimEnd()
    .split('\n');
}

test('through pause, restart, game over and saving the score', async () => {
  const page = await arrive();
  await page.getByRole('button', { name: 'Start Game' }).waitFor();
  expect(await page.locator('.menu .label').allInnerTexts()).toEqual(
    expect.arrayContaining(['High Score', 'Quit']),
  );
  await press(page, 'Enter');
  await page.locator('[data-field][data-ready="true"]').waitFor();
  await page.keyboard.down('Space');
  await patrol(page, async () => (await score(page)) !== '0');
  await page.keyboard.up('Space');

  await click(page, 'Pause');
  expect(await dialog(page, 'Paused').locator('.label').allInnerTexts()).toEqual(
    expect.arrayContaining(['Continue', 'Restart', 'Return to Main Menu']),
  );
  await page.clock.runFor(100);
  const paused = await picture(page);
  await page.clock.runFor(5000);
  expect((await picture(page)) === paused).toBe(true);
  await click(page, 'Restart');
  await press(page, 'y');
  await eventually(() => score(page)).toBe('0');
  expect(await page.getByRole('img', { name: 'Lives: 3' }).count()).toBe(1);

  await patrol(page, () => dialog(page, 'Who is playing?').isVisible());
  await page.getByRole('textbox').fill('Robin');
  await press(page, 'Enter');
  await click(page, 'Never');
  expect(await dialog(page, 'Game Over').innerText()).toMatch(/Score\s+0.*Highest level: 1.*Robin/s);

  await click(page, 'High Score');
  expect(await dialog(page, 'High Score').innerText()).toMatch(
    /This sitting: best 0, highest level 1\s+All time: best 0/,
  );
  const [first] = await savedLines(page);
  expect(first).toMatch(
    /^\d{4}-\d\d-\d\d \d\d:\d\d \| Classic. This sitting: best 0, highest level 1. All time: best 0/,
  );

  await page.goto(page.url().replace(/#.*/, '#/last-stand/scores'));
  await page.reload();
  await page.getByText('This sitting: no run yet').waitFor();
  expect(await savedLines(page)).toEqual([
    first,
    expect.stringContaining('This sitting: no run yet. All time: best 0'),
  ]);
  await press(page, 'Escape');
  expect(await page.getByRole('button', { name: 'High Score' }).innerText()).toContain('Best 0');
}, 180_000);

test('co-op is chosen in Game Mode, and shows both players their keys', async () => {
  const page = await visit('last-stand/modes');
  await page.getByRole('radio', { name: /^Co-op/ }).click();
  await press(page, 'Enter');
  await dialog(page, 'Stage').waitFor();
  await press(page, 'Enter');
  await eventually(() => page.title()).toBe('Last Stand :: Co-op Game');
  expect(await page.locator('footer').innerText()).toMatch(/WASD Fly.*Arrows P2 Fly/s);
});
