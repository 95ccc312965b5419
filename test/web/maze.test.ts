import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { itemsLeftIn, movesIn, shortOfAnItem, shortOfTheExit } from '../support/maze-moments.ts';
import { click, dialog, drop, eventually, press, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const welcome = (page: Page) =>
  page.locator('.screen:not([inert])').getByText('Welcome to the Maze').waitFor();
const clockOf = (page: Page) => page.locator('.result').textContent();
const readings = (page: Page) => page.locator('.readings').textContent();

/** A pause saves the run. */
async function pauseAndRead(page: Page) {
  await press(page, 'p');
  await dialog(page, 'Paused').waitFor();
  await eventually(() => stored(page, 'saves/maze')).toBeDefined();
  return stored(page, 'saves/maze');
}

async function giveUp(page: Page) {
  await click(page, 'Restart');
  await press(page, 'y', 'p');
  await click(page, 'Return to Main Menu');
  await welcome(page);
}

async function walkOn(page: Page, { save, direction }: ReturnType<typeof shortOfAnItem>) {
  await drop(page, 'moment.replay', save);
  await click(page, 'Continue P');
  await page.keyboard.down(ARROWS[direction]);
  return () => page.keyboard.up(ARROWS[direction]);
}

test('the walk-through', async () => {
  const page = await visit('maze');
  await welcome(page);
  expect(await page.locator('.menu .label').allInnerTexts()).toEqual(
    expect.arrayContaining(['Enter', 'Control', 'Scoreboard']),
  );

  for (const goBack of [() => click(page, /^Esc$/), () => press(page, 'Escape')]) {
    await click(page, 'Control');
    const lit = await page.getByRole('figure', { name: 'Keyboard' }).locator('.lit strong').allInnerTexts();
    expect(lit).toEqual(expect.arrayContaining(['▲', '◄', '▼', '►', 'W', 'A', 'S', 'D', 'Space']));
    await goBack();
    await welcome(page);
  }

  await click(page, 'Scoreboard');
  expect(await dialog(page, 'Scoreboard').innerText()).toContain('The first place is yours');
  await press(page, 'Escape');

  await click(page, 'Enter');
  await page.locator('[data-field][data-ready="true"]').waitFor();
  expect(await clockOf(page)).toBe('Time: 0:00.0');
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
    // Down and up within one task, so that no second tick can come between them.
    await page.evaluate((code) => {
      for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { code }));
    }, key);
    const clock = await clockOf(page);
    await sleep(150);
    await eventually(() => clockOf(page)).not.toBe(clock);
  }
  expect(movesIn(await pauseAndRead(page))).toEqual([
    [0, -2],
    [0, 2],
    [-2, 0],
    [2, 0],
  ]);
  await giveUp(page);

  const letGo = await walkOn(page, shortOfAnItem());
  await eventually(() => readings(page)).toContain('Points 5');
  await letGo();
  await pauseAndRead(page);
  await eventually(async () => itemsLeftIn(await stored(page, 'saves/maze'))).toBe(2);
  await giveUp(page);

  const ending = shortOfTheExit();
  const stop = await walkOn(page, ending);
  await eventually(() => page.locator('.unseen').innerText()).toContain('Floor finished');
  await stop();
  await dialog(page, 'Who is playing?').waitFor();
  await page.keyboard.type('Robin\n');
  await click(page, 'Never');
  const board = dialog(page, 'Scoreboard');
  expect(await board.locator('th').allTextContents()).toEqual([
    '#',
    'Name',
    'Date',
    'Time',
    'Points',
    'Result',
  ]);
  const [, name, , time, points, result] = await board
    .locator('tr[aria-current="true"] td')
    .allTextContents();
  expect([name, Number(points)]).toEqual(['Robin', ending.points]);
  expect(Number(result)).toBeCloseTo(Number(time) - ending.points, 1);
  expect(await board.innerText()).toContain(`This run:\nTime ${time}, Points ${points}, Result ${result}`);

  await click(page, 'Main Menu');
  await click(page, 'Quit');
  await eventually(() => stored(page, 'scores/maze')).toContain('Robin');
  await page.goto(page.url().replace(/#.*/, '#/maze'));
  await page.reload();
  await click(page, 'Scoreboard');
  await eventually(() => page.locator('tbody').innerText()).toMatch(new RegExp(`Robin.*${result}`, 's'));
});

test('a seed that is typed in is played, and has a board of its own', async () => {
  const page = await visit('maze/modes');
  await page.getByRole('radio', { name: /^Random/ }).click();
  await press(page, 'Enter');
  await dialog(page, 'Seed').getByRole('textbox').fill('x');
  await page.getByText('A seed is a whole number').waitFor();
  await dialog(page, 'Seed').getByRole('textbox').fill('4242');
  await press(page, 'Enter');
  await eventually(() => readings(page)).toContain('Seed 4242');
  await page.goto(`${page.url()}/pause/scores`);
  await page.getByRole('radio', { name: 'seed 4242' }).waitFor();
});
