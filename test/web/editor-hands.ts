// Working the editor's grid in a real browser.
import type { Page } from '@playwright/test';
import { expect } from 'vitest';
import { Viewport } from '../../src/cabinet/editor/viewport.ts';
import type { Point, Size } from '../../src/engine/geometry.ts';
import { newDesk } from '../cli/desk.ts';

export const gridOf = (page: Page) => page.locator('.easel canvas');
export const named = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const announced = (page: Page) => page.locator('[data-announcer]').textContent();
export const checked = (page: Page) => page.getByRole('region', { name: 'Check' }).textContent();

/** Where the middle of each cell is on the page, while the whole grid is shown. */
export async function cellsOf(page: Page, grid: Size, cellAspect = 1) {
  const box = await gridOf(page).boundingBox();
  if (!box) throw new Error('The grid is not on show');
  const viewport = new Viewport(cellAspect);
  viewport.frame({ width: Math.round(box.width), height: Math.round(box.height) }, grid, 1);
  return (column: number, row: number): [number, number] => {
    const { x, y, width, height } = viewport.boxOf({ x: column, y: row });
    return [box.x + x + width / 2, box.y + y + height / 2];
  };
}

/** Takes the places of the fingers at each moment. They come down one after the other. */
export async function touch(page: Page, ...moments: readonly (readonly [number, number])[][]) {
  const session = await page.context().newCDPSession(page);
  const [first = [], ...rest] = moments.map((fingers): Point[] =>
    fingers.map(([x, y], id) => ({ x, y, id })),
  );
  for (const count of first.keys()) {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: first.slice(0, count + 1),
    });
  }
  for (const touchPoints of rest)
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Downloads the file, and has `pentacade check` accept it. */
export async function saved(page: Page, save: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), save()]);
  const desk = newDesk();
  const name = download.suggestedFilename();
  await download.saveAs(desk.path(name));
  const { status, stdout, stderr } = desk.run('check', name);
  expect([status, stderr]).toEqual([0, '']);
  return { name, path: desk.path(name), text: desk.read(name), verdict: stdout };
}
