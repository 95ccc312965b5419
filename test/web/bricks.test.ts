import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import type { BricksState } from '../../src/games/bricks/rules/state.ts';
import { decodeReplay } from '../../src/replay/file.ts';
import { verify } from '../../src/replay/playback.ts';
import { scoreAPoint } from './bricks-player.ts';
import { click, dialog, drop, eventually, press, stored, useArcade } from './visitor.ts';

const visit = useArcade();

/** Pauses, and plays the page's own save here: what the browser recorded must verify in Node. */
async function savedState(page: Page) {
  await press(page, 'p');
  await dialog(page, 'Paused').waitFor();
  await page.waitForTimeout(200);
  const save = JSON.parse((await stored(page, 'saves/')) ?? '');
  const { state } = verify(bricks, decodeReplay(Buffer.from(save.data.replay, 'base64')));
  await press(page, 'p');
  return state as BricksState;
}

test('by keys alone: from the lobby to game over to a score that outlasts the tab', async () => {
  const page = await visit();
  await press(page, 'Enter');
  await page.getByRole('button', { name: 'New Game' }).waitFor();
  await press(page, 'Enter');
  await eventually(() => page.title()).toBe('Brick Breaker :: Classic Game');
  await scoreAPoint(page);

  // Serve from one wall and flee to the other, until the lives are gone.
  for (let serve = 0; !(await dialog(page, 'Who is playing?').isVisible()); serve++) {
    const key = serve % 2 ? 'a' : 'd';
    if (await page.getByText('Press Space to launch').isVisible()) await press(page, 'Space');
    await page.keyboard.press(key, { delay: 700 });
  }
  await page.getByRole('textbox').selectText();
  await page.keyboard.type('<b>Pam</b> nr');
  await press(page, 'Enter');
  await dialog(page, 'Share your scores?').waitFor();
  await press(page, 'Enter');
  const row = dialog(page, 'Game Over').locator('tr[aria-current="true"]');
  const entry = await row.innerText();
  expect(entry).toMatch(/^1\s+<b>Pam<\/b> nr\s+\d{4}-\d\d-\d\d\s+[1-9]/);

  const address = page.url().replace('over', 'scores');
  const second = await page.context().newPage();
  await page.close();
  await second.goto(address);
  expect(await dialog(second, 'High Scores').locator('tbody tr').innerText()).toBe(entry);
}, 180_000);

test('a run resumes, paused, after the tab is closed', async () => {
  const page = await visit('bricks/play');
  await scoreAPoint(page);
  await eventually(
    async () => JSON.parse((await stored(page, 'saves/')) ?? '{}').data?.result,
  ).toBeGreaterThan(0);
  const second = await page.context().newPage();
  const lobby = page.url().replace('bricks/play', '');
  await page.close();
  await second.goto(lobby);
  await click(second, /Continue Brick Breaker, Level 1/);
  await dialog(second, 'Paused').waitFor();
  expect(await second.locator('.result').innerText()).toMatch(/[1-9]/);
});

test('keys go by position, the briefest tap counts, and the mouse steers', async () => {
  const page = await visit('bricks/play');
  await page.getByText('Press Space to launch').waitFor();
  const start = bricks.start({ mode: 'classic', version: 1, seed: 1, options: {} }).paddle.x;

  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup']) {
      document.activeElement?.dispatchEvent(
        new KeyboardEvent(type, { code: 'KeyA', key: 'q', bubbles: true }),
      );
    }
  });
  await page.waitForTimeout(400);
  expect((await savedState(page)).paddle.x).toBe(start - 4);
  expect(await page.locator('.hints li').first().innerText()).toMatch(/Q\s*D/);

  await page.mouse.move(700, 300, { steps: 4 });
  await page.waitForTimeout(400);
  expect((await savedState(page)).paddle.x).toBeGreaterThan(start + 15);
});

test('a layout and a config dropped on the page are played, and a bad one is explained', async () => {
  const page = await visit();
  await drop(page, 'config.json', '{"max_lives": 2}');
  await page.getByRole('img', { name: 'Lives: 2' }).waitFor();
  await drop(page, 'mine.txt', '\uFEFF..123..\r\n..456..\r\n');
  await page.getByText('Level 1 of 2').waitFor();
  expect(await page.getByRole('img', { name: 'Lives: 2' }).count()).toBe(1);
  await drop(page, '<i>bad.txt', '..1..\n..9..');
  expect(await dialog(page, 'That cannot be opened').innerText()).toMatch(/<i>bad.txt.*line 2.*column 3/s);
});

test('File > Save downloads a run that File > Load takes up again', async () => {
  const page = await visit('bricks/play');
  await scoreAPoint(page);
  await click(page, 'File');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
  const score = await page.locator('.result').innerText();

  const other = await visit('bricks/play');
  await click(other, 'File');
  await click(other, 'Load');
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), click(other, 'Choose files')]);
  await chooser.setFiles(await download.path());
  await eventually(() => other.locator('.result').innerText()).toBe(score);
  await dialog(other, 'Paused').waitFor();
});
