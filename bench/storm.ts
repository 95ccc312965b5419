// A game's real rules and view at their busiest, one step a frame, in Chromium with no GPU.
import { fileURLToPath } from 'node:url';
import type { CDPSession } from '@playwright/test';
import { build } from 'esbuild';
import { launchBrowser } from '../test/support/browser.ts';
import { type Figure, mean, percentile } from './figure.ts';
import type { StormFrame } from './pages/storm.ts';

const VIEWPORT = { width: 1280, height: 720 };
/** The storm gathers, and most sprites are painted. */
const WARM_UP_FRAMES = 120;
const MEASURED_FRAMES = 600;
/** A 60 Hz display, less a frame or two lost to the measuring. */
const LEAST_FRAME_RATE = 59.5;
const MOST_SCRIPT_MILLISECONDS = 4;

/** What one of a page's tallies stood at, frame by frame. */
type Tallies = (name: string) => number[];

/** `describe` says what the storm held, and throws if that was too little to count. */
export async function measureStorm(
  pageFile: string,
  describe: (tallies: Tallies) => string,
): Promise<Figure[]> {
  const entry = fileURLToPath(new URL(`pages/${pageFile}`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.setContent('<body style="margin: 0; overflow: hidden"></body>');
    await page.addScriptTag({ content: outputFiles.map((file) => file.text).join('') });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const before = await threadSeconds(session);
    const frames = await page.evaluate((count) => window.playStorm(count), WARM_UP_FRAMES + MEASURED_FRAMES);
    const threadMilliseconds = (((await threadSeconds(session)) - before) * 1000) / frames.length;
    const measured = frames.slice(WARM_UP_FRAMES);
    const load = describe((name) => measured.map((frame) => frame.tallies[name] ?? 0));
    return figuresOf(measured, load, threadMilliseconds);
  } finally {
    await browser.close();
  }
}

/** The processor time of the page's main thread, which other work on the machine does not lengthen. */
async function threadSeconds(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  const time = metrics.find((metric) => metric.name === 'ThreadTime');
  if (!time) throw new Error('The browser does not report its thread time');
  return time.value;
}

function figuresOf(frames: readonly StormFrame[], load: string, threadMilliseconds: number): Figure[] {
  const gaps = frames.slice(1).map((frame, index) => frame.at - (frames[index]?.at ?? frame.at));
  const rate = 1000 / mean(gaps);
  const scripts = frames.map((frame) => frame.scriptMilliseconds);
  return [
    {
      name: `Frames a second, with ${load} in ${frames.length} frames`,
      value: rate.toFixed(1),
      target: '60',
      met: rate >= LEAST_FRAME_RATE,
    },
    {
      name: 'Script time a frame, mean',
      value: `${mean(scripts).toFixed(1)} ms`,
      target: `under ${MOST_SCRIPT_MILLISECONDS} ms`,
      met: mean(scripts) < MOST_SCRIPT_MILLISECONDS,
    },
    { name: 'Script time a frame, p95', value: `${percentile(scripts, 95).toFixed(1)} ms` },
    { name: 'Processor time a frame, with painting', value: `${threadMilliseconds.toFixed(1)} ms` },
  ];
}
