import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { animatedParts, controlsWithoutRing, illegibleWords } from './access-probes.ts';
import { Tour } from './access-tour.ts';
import { furnish, WALKS } from './access-walks.ts';
import { simulatePads } from './gamepad-hands.ts';
import { click, dialog, eventually, focused, press, useArcade, type Visit } from './visitor.ts';

const visit = useArcade(furnish);
const LEAST_PRINT_PIXELS = 12;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };
const LAPTOP = { viewport: { width: 1024, height: 600 } };
/** Each walk is taken on one device, to keep the test short. */
const VISITS: Record<keyof typeof WALKS, Visit> = {
  games: PHONE,
  menus: SIDEWAYS,
  runs: LAPTOP,
  replays: LAPTOP,
  league: { ...PHONE, refusal: /status of 409/ },
  scores: SIDEWAYS,
  gamepad: { ...LAPTOP, prepare: simulatePads },
  editors: LAPTOP,
};
/** A walk has many stops, and a busy machine takes its time over each. */
const WALK_MS = 240_000;

/** Every rule that axe runs by default, and WCAG 2.2's on the size of targets. */
async function violations(page: Page) {
  // There are no frames to gather results from, which is all that the slower mode adds.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const found = await axe
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function faultsOf(page: Page) {
  const { hasFocus, isPlay } = await page.locator('[data-scope="true"]').evaluate((scope) => ({
    hasFocus: scope.contains(document.activeElement),
    isPlay: scope.querySelector('.play') !== null,
  }));
  return [
    ...(hasFocus ? [] : ['the focus is elsewhere']),
    ...(await violations(page)),
    ...(await page.evaluate(controlsWithoutRing)),
    ...(isPlay ? [] : await page.evaluate(illegibleWords, LEAST_PRINT_PIXELS)),
  ];
}

test.for(Object.entries(WALKS))(
  'axe finds nothing, the focus shows and the words can be read: %s',
  { timeout: WALK_MS },
  async ([name, walk]) => {
    const page = await visit('', { ...VISITS[name], reducedMotion: 'reduce' });
    await walk(new Tour(page, async (stop) => expect.soft(await faultsOf(page), stop).toEqual([])));
  },
);

test('those checks notice a nameless button, a hidden focus and tiny words', async () => {
  const page = await visit('settings', { reducedMotion: 'reduce' });
  await dialog(page, 'Settings').evaluate((window) => {
    window.querySelector('footer button').replaceChildren();
    window.querySelector<HTMLElement>('[role="switch"]').style.outline = '0';
    window.querySelector('h2').style.fontSize = '9px';
  });
  const faults = (await faultsOf(page)).join('\n');
  for (const fault of [/^button-name/m, /^<button.*switch/m, /^small: Settings/m])
    expect(faults).toMatch(fault);
});

test('dialogs keep the focus both ways round, and each gives it back to what opened it', async () => {
  const page = await visit('lolo', { reducedMotion: 'reduce' });
  await click(page, 'Settings');
  await dialog(page, 'Settings').waitFor();
  await click(page, /^Import Data/);
  await dialog(page, 'Import Data').waitFor();
  const stops = [];
  for (const key of ['Tab', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
    await press(page, key);
    stops.push(await focused(page));
  }
  expect(stops).toEqual(['Cancel', 'Choose files', 'Cancel', 'Choose files']);
  for (const opener of ['Import Data', 'Settings']) {
    await press(page, 'Escape');
    await eventually(() => focused(page)).toBe(opener);
  }
});

test("the system's wish for less motion stops every animation, and the previews until they are started", async () => {
  const page = await visit('lolo/settings');
  await dialog(page, 'Settings').waitFor();
  expect(await page.evaluate(animatedParts)).not.toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await eventually(() => page.evaluate(animatedParts)).toEqual([]);
  await press(page, 'Escape');
  await click(page, 'Resume previews');
  await eventually(() => page.locator('.autoplay').innerText()).toMatch(/Score: [1-9]/);
});
