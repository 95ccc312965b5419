// What the built page holds on to, over fifty runs in one tab.
import type { CDPSession, Page } from '@playwright/test';
import { CATALOGUE } from '../src/games/index.ts';
import { startServer } from '../test/support/server.ts';
import { type Figure, total } from './figure.ts';
import { awaitCanvases, playFrames, withPage } from './frames.ts';
import { type HeapObject, heapOf } from './heap.ts';

/** Small, since painting is most of the time that this takes. */
const VIEWPORT = { width: 800, height: 450 };
/** Each game's code loads and is compiled, and its sounds are rendered. */
const WARM_UP_RUNS = 10;
const RUNS = 50;
/** In turn, these do something in every game. */
const KEYS = ['Space', 'ArrowRight', 'ArrowUp'];
const FRAMES_A_KEY = 6;

interface Stock {
  readonly heap: readonly HeapObject[];
  readonly nodes: number;
  readonly jsEventListeners: number;
}

interface Holding {
  readonly name: string;
  /** How much it may grow: previews differ in their sprites, and a game makes some art when first needed. */
  readonly slack?: number;
  amountIn(stock: Stock): number;
}

const HOLDINGS: readonly Holding[] = [
  {
    name: 'Data in the heap, kB',
    slack: 500,
    amountIn: ({ heap }) => kilobytesOf(heap.filter(({ kind }) => kind !== 'code' && kind !== 'native')),
  },
  {
    name: 'Compiled code, kB',
    amountIn: ({ heap }) => kilobytesOf(heap.filter(({ kind }) => kind === 'code')),
  },
  { name: 'DOM nodes', slack: 20, amountIn: ({ nodes }) => nodes },
  { name: 'Listeners', slack: 5, amountIn: ({ jsEventListeners }) => jsEventListeners },
  { name: 'Canvases', slack: 10, amountIn: ({ heap }) => countOf(heap, /^(<canvas\b|OffscreenCanvas$)/) },
  { name: 'Bitmaps', slack: 40, amountIn: ({ heap }) => countOf(heap, /^ImageBitmap$/) },
];

export async function measure(): Promise<Figure[]> {
  const server = await startServer();
  try {
    return await withPage(server.address, async (page) => {
      const tab = await page.context().newCDPSession(page);
      await page.setViewportSize(VIEWPORT);
      await awaitCanvases(page, CATALOGUE.length);
      await playRuns(page, WARM_UP_RUNS);
      const before = await takeStock(page, tab);
      await playRuns(page, RUNS);
      const after = await takeStock(page, tab);
      return HOLDINGS.map((holding) => figureOf(holding, before, after));
    });
  } finally {
    await server.stop();
  }
}

/** Each game in turn, from its title screen into a new run and a few moves; and then the lobby. */
async function playRuns(page: Page, runs: number): Promise<void> {
  for (let round = 0; round < runs / CATALOGUE.length; round++) {
    for (const { id, cartridge } of CATALOGUE) {
      await visit(page, id);
      await page.locator('main.title').waitFor();
      await startAfresh(page, (await cartridge()).menu?.start ?? 'New Game');
      await awaitCanvases(page, 1);
      for (const key of KEYS) {
        await page.keyboard.down(key);
        await playFrames(page, FRAMES_A_KEY);
        await page.keyboard.up(key);
      }
    }
    await visit(page, '');
    await page.locator('main.lobby').waitFor({ state: 'attached' });
    await awaitCanvases(page, CATALOGUE.length);
  }
}

function visit(page: Page, address: string): Promise<void> {
  return page.evaluate((hash) => location.assign(hash), `#/${address}`);
}

async function startAfresh(page: Page, label: string): Promise<void> {
  await press(page, label);
  const question = page.getByRole('dialog', { name: 'Start a new game?' });
  await question.or(page.locator('main.play')).waitFor();
  if (await question.isVisible()) await press(page, 'New Game');
  await page.locator('main.play').waitFor();
}

function press(page: Page, name: string): Promise<void> {
  return page.locator('[data-scope="true"]').getByRole('button', { name }).first().dispatchEvent('click');
}

async function takeStock(page: Page, tab: CDPSession): Promise<Stock> {
  await playFrames(page, 1);
  return { heap: await heapOf(tab), ...(await tab.send('Memory.getDOMCounters')) };
}

function figureOf({ name, slack, amountIn }: Holding, before: Stock, after: Stock): Figure {
  const [first, last] = [amountIn(before), amountIn(after)];
  if (first === 0) throw new Error(`${name}: none were found`);
  const figure = { name: `${name}, before and after ${RUNS} runs`, value: `${first} and ${last}` };
  return slack === undefined
    ? figure
    : { ...figure, target: `at most ${slack} more`, met: last - first <= slack };
}

function kilobytesOf(objects: readonly HeapObject[]): number {
  return Math.round(total(objects.map(({ bytes }) => bytes)) / 1000);
}

function countOf(heap: readonly HeapObject[], className: RegExp): number {
  return heap.filter(({ kind, name }) => kind === 'native' && className.test(name)).length;
}
