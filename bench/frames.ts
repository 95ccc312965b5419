// What the whole page's frames cost, in Chromium with no GPU.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { launchBrowser } from '../test/support/browser.ts';
import { type Figure, mean, percentile } from './figure.ts';
import { traceFrames } from './trace.ts';

const VIEWPORT = { width: 1280, height: 720 };
/** The scene gathers, most sprites are painted, and the compiler settles. */
const WARM_UP_FRAMES = 240;
const MEASURED_FRAMES = 600;
/** A 60 Hz display, less a frame or two lost to the measuring. */
const LEAST_FRAME_RATE = 59.5;
const MOST_SCRIPT_MS = 4;

export function pathOfPage(file: string): string {
  return fileURLToPath(new URL(`pages/${file}`, import.meta.url));
}

/** Opens an address in a new browser, where frames come only from `playFrames`. */
export async function withPage<Result>(
  address: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const { outputFiles } = await build({
    entryPoints: [pathOfPage('metronome.ts')],
    bundle: true,
    write: false,
  });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.addInitScript(outputFiles.map((file) => file.text).join(''));
    await page.goto(address);
    return await use(page);
  } finally {
    await browser.close();
  }
}

export function playFrames(page: Page, count: number): Promise<number[]> {
  return page.evaluate((frames) => window.playFrames(frames), count);
}

/** Waits until so many live canvases have their art. */
export async function awaitCanvases(page: Page, count: number): Promise<void> {
  await page.locator('main').waitFor();
  // Previews load only after the first frame.
  await playFrames(page, 1);
  const ready = page.locator('canvas[data-ready="true"]');
  await ready.nth(count - 1).waitFor({ state: 'attached' });
}

export async function warmUp(page: Page): Promise<void> {
  // Any key gives the page leave to play its sounds and music.
  await page.keyboard.press('F9');
  await playFrames(page, WARM_UP_FRAMES);
}

/** `describe` is asked afterwards what the scene held. */
export async function measureFrames(page: Page, describe: () => Promise<string>): Promise<Figure[]> {
  const gaps: number[] = [];
  const costs = await traceFrames(page, async () => {
    const starts = await playFrames(page, MEASURED_FRAMES + 1);
    gaps.push(...starts.slice(1).map((at, index) => at - (starts[index] ?? at)));
  });
  const rate = 1000 / mean(gaps);
  const scripts = costs.map(({ scriptMs }) => scriptMs);
  const threads = costs.map(({ threadMs }) => threadMs);
  return [
    {
      name: `Frames a second, with ${await describe()} in ${costs.length} frames`,
      value: rate.toFixed(1),
      target: '60',
      met: rate >= LEAST_FRAME_RATE,
    },
    {
      name: 'Script a frame, mean and p95',
      value: meanAndP95(scripts),
      target: `p95 under ${MOST_SCRIPT_MS} ms`,
      met: percentile(scripts, 95) < MOST_SCRIPT_MS,
    },
    { name: 'With layout and painting, mean and p95', value: meanAndP95(threads) },
  ];
}

function meanAndP95(milliseconds: readonly number[]): string {
  return `${mean(milliseconds).toFixed(1)} and ${percentile(milliseconds, 95).toFixed(1)} ms`;
}
