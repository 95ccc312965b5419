// Draws the app's icons in src/web/public/icons from the emblem.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../test/support/browser.ts';
import { ROOT } from './root.js';

interface Icon {
  readonly name: string;
  readonly pixels: number;
  /** How much of the icon's width the emblem takes. */
  readonly share: number;
  /** Where the system cuts its own shape, it wants a full square to cut it from. */
  readonly isCutBySystem: boolean;
}

const ICONS: readonly Icon[] = [
  { name: '192', pixels: 192, share: 0.76, isCutBySystem: false },
  { name: '512', pixels: 512, share: 0.76, isCutBySystem: false },
  // Only a circle of four fifths of the width is sure to be left.
  { name: 'maskable', pixels: 512, share: 0.66, isCutBySystem: true },
  { name: 'apple', pixels: 180, share: 0.76, isCutBySystem: true },
];
const GROUND = '#1b2142';
const CORNER_RADIUS = '22%';

function pageOf({ share, isCutBySystem }: Icon, emblem: string): string {
  return `<style>
    body { margin: 0 }
    div { height: 100vh; display: grid; place-items: center; background: ${GROUND} }
    div { border-radius: ${isCutBySystem ? 0 : CORNER_RADIUS} }
    svg { width: calc(100vw * ${share}) }
  </style><div>${emblem}</div>`;
}

const emblem = readFileSync(join(ROOT, 'src/web/emblem.svg'), 'utf8');
const browser = await launchBrowser();
try {
  for (const icon of ICONS) {
    const page = await browser.newPage({ viewport: { width: icon.pixels, height: icon.pixels } });
    await page.setContent(pageOf(icon, emblem));
    const path = join(ROOT, `src/web/public/icons/${icon.name}.png`);
    await page.screenshot({ path, omitBackground: true });
  }
} finally {
  await browser.close();
}
