// Whether anything flashes more than three times a second, by WCAG's thresholds, in bots' busiest moments.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { encodeReplay } from '../src/replay/file.ts';
import { launchBrowser } from '../test/support/browser.ts';
import type { Figure } from './figure.ts';
import { type Flashing, MOST_FLASHING_SHARE } from './flashes/meter.ts';
import { type Moment, momentsOf } from './flashes/moments.ts';
import { RECIPES, type Recipe, record } from './flashes/runs.ts';

const PERCENT = 100;

function percentOf(share: number): string {
  return `${Math.round(share * PERCENT)}%`;
}

function worstOf(name: string, watched: readonly (Moment & Flashing)[]): Figure {
  const general = Math.max(...watched.map((moment) => moment.general));
  const red = Math.max(...watched.map((moment) => moment.red));
  const worst = watched.find((moment) => Math.max(moment.general, moment.red) === Math.max(general, red));
  return {
    name: `${name}, worst of ${watched.length} moments (${worst?.name})`,
    value: `general ${percentOf(general)}, red ${percentOf(red)}`,
    target: `at most ${percentOf(MOST_FLASHING_SHARE)}`,
    met: Math.max(general, red) <= MOST_FLASHING_SHARE,
  };
}

async function measureRun(page: Page, recipe: Recipe): Promise<Figure[]> {
  const { name, kinds } = recipe;
  const { game, replay } = await record(recipe);
  const moments = await momentsOf(game, replay, kinds);
  const controls = moments.slice(0, 1).map((moment) => ({ ...moment, seconds: 1, hasStrobe: true }));
  const [control, ...found] = await page.evaluate(([bytes, all]) => window.watchForFlashes(bytes, all), [
    [...encodeReplay(replay)],
    [...controls, ...moments],
  ] satisfies [number[], Moment[]]);
  if (!control || Math.min(control.general, control.red) <= MOST_FLASHING_SHARE)
    throw new Error(`A strobe over ${name} went unnoticed`);
  const watched = moments.map((moment, index) => ({ ...moment, ...(found[index] ?? control) }));
  const atOwnSpeed = watched.filter(({ speed }) => speed === 1);
  const hurried = watched.filter(({ speed }) => speed > 1);
  return [worstOf(name, atOwnSpeed), worstOf(`${name}, hurried`, hurried)];
}

export async function measure(): Promise<Figure[]> {
  const entry = fileURLToPath(new URL('pages/flashes.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles.map((file) => file.text).join('') });
    const figures: Figure[] = [];
    for (const recipe of RECIPES) figures.push(...(await measureRun(page, recipe)));
    return figures;
  } finally {
    await browser.close();
  }
}
