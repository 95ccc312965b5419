// What browsers are documented to do, and a plain visit never shows.
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { savedReplay } from '../../src/cabinet/data/kinds.ts';
import { click, dialog, eventually, press, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const SMALL = { width: 640, height: 400 };

function send(page: Page, type: string, init: object) {
  return page.locator(':focus').dispatchEvent(type, init);
}

function frames(page: Page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

test('no key or mouse button sticks, and the run outlives its database and a ban on gamepads', async () => {
  const page = await visit('last-stand/play', {
    viewport: SMALL,
    prepare: () => {
      navigator.getGamepads = () => {
        throw new DOMException('Not allowed in this frame', 'SecurityError');
      };
    },
  });
  await page.locator('[data-field][data-ready="true"]').waitFor();
  // It would wait for ever on a window that kept its connection.
  await page.evaluate(
    () =>
      new Promise((resolve) => indexedDB.deleteDatabase('pentacade').addEventListener('success', resolve)),
  );

  const { mouse } = page;
  const fire = () => send(page, 'keydown', { code: 'Space', key: ' ' });
  const point = () => mouse.move(200, 200).then(() => mouse.down());
  const pressesAndReleases = [
    [fire, () => send(page, 'keyup', { code: 'MetaLeft', key: 'Meta' })],
    [fire, () => page.dispatchEvent('body', 'contextmenu')],
    [point, () => mouse.move(300, 2).then(() => mouse.up())],
    [point, () => mouse.down({ button: 'middle' }).then(() => mouse.up())],
  ];
  for (const step of pressesAndReleases.flat()) {
    await step();
    await frames(page);
  }
  await press(page, 'p');
  await eventually(async () => {
    const save = await stored(page, 'saves/last-stand');
    return save && savedReplay(Buffer.from(save)).columns.find(({ field }) => field === 'fire')?.values;
  }).toEqual(pressesAndReleases.flatMap(() => [1, 0]));
});

test('AltGr and an input method press nothing, and a letter with Ctrl is that letter', async () => {
  const page = await visit('', { viewport: SMALL });
  await send(page, 'keydown', { code: 'KeyS', key: 'ś', modifierAltGraph: true });
  await press(page, 'p');
  const asking = dialog(page, 'Who is playing?');
  await asking.waitFor();
  await send(page, 'keydown', { code: 'Enter', key: 'Enter', keyCode: 229 });
  expect(await asking.count()).toBe(1);

  await page.goto(page.url().replace(/#.*/, '#/maze/controls'));
  await click(page, 'Throw: Space');
  await send(page, 'keydown', { code: 'KeyW', key: 'z', ctrlKey: true });
  await page.getByRole('button', { name: 'Throw: Ctrl+Z' }).waitFor();
  await eventually(() => stored(page, 'settings')).toContain('Ctrl+KeyZ');
});
