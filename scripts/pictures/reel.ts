// The README's animation: a few seconds of a replay of each game, as the page shows it.
import type { Page } from '@playwright/test';
import { encodeReplay } from '../../src/replay/file.ts';
import { addressOfRun } from '../../src/replay/link.ts';
import { type Moment, runTo } from './moments.ts';
import { FIELD, stopClock, VIEWPORT, withPage } from './page.ts';
import { animate } from './webp.ts';

const SCENES: readonly Moment[] = [
  { game: 'bricks', mode: 'classic', seed: 25, ticks: 650 },
  { game: 'last-stand', mode: 'onslaught', seed: 1, ticks: 6900 },
  { game: 'lolo', mode: 'regular', seed: 3, ticks: 130 },
  { game: 'outpost', mode: 'expedition', seed: 1, ticks: 4800 },
  { game: 'maze', mode: 'classic', seed: 1, ticks: 430 },
];
const FRAME_MS = 67;
const FRAMES_A_SCENE = 27;
/** Trails and particles start empty after a seek. */
const RUN_UP_MS = 500;
const SCALE = 0.5;
const QUALITY = 60;

async function film(page: Page, scene: Moment): Promise<Buffer[]> {
  // The scene is then the middle of the timeline.
  const file = encodeReplay(await runTo(scene, scene.ticks));
  await page.goto(page.url().replace(/#.*/, `#/${addressOfRun(file)}`));
  await page.getByRole('button', { name: /^Watch/ }).click();
  await page.locator(FIELD).waitFor();
  await page.keyboard.press('Space');
  await page.getByRole('slider', { name: 'Timeline' }).click();
  await stopClock(page);
  await page.keyboard.press('Space');
  await page.clock.runFor(RUN_UP_MS);

  // Playwright's own screenshots are never WebP.
  const devTools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...VIEWPORT, scale: SCALE };
  const frames: Buffer[] = [];
  while (frames.length < FRAMES_A_SCENE) {
    await page.clock.runFor(FRAME_MS);
    const { data } = await devTools.send('Page.captureScreenshot', {
      format: 'webp',
      quality: QUALITY,
      clip,
    });
    frames.push(Buffer.from(data, 'base64'));
  }
  return frames;
}

export async function shootReel(): Promise<Buffer> {
  const frames: Buffer[] = [];
  for (const scene of SCENES) frames.push(...(await withPage((page) => film(page, scene))));
  return animate(frames, { width: VIEWPORT.width * SCALE, height: VIEWPORT.height * SCALE }, FRAME_MS);
}
