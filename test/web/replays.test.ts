import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { addressOfRun } from '../../src/replay/link.ts';
import { newDesk } from '../cli/desk.ts';
import { expertRun } from '../support/recordings.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from '../terminal/launch.ts';
import { click, dialog, drop, eventually, press, useArcade } from './visitor.ts';

const visit = useArcade();
const result = (page: Page) => page.locator('.result').innerText();
const position = (page: Page) => page.locator('.position').innerText();

test('a link is watched, sought by mouse and keys, shared on, and raced', async () => {
  const { file, replay } = await expertRun('lolo', 100, { mode: 'sprint' });
  const page = await visit(addressOfRun(file), { permissions: ['clipboard-read', 'clipboard-write'] });
  expect(await dialog(page, 'Replay').innerText()).toMatch(
    new RegExp(`Lolo Replay.*${replay.score}.*Sprint, played by a bot`, 's'),
  );
  await click(page, 'Watch');
  await eventually(() => position(page)).not.toBe('0/100');

  await press(page, 'Space');
  await page.getByRole('slider', { name: 'Timeline' }).click();
  await eventually(() => position(page)).toBe('50/100');
  await press(page, 'ArrowLeft', 'Period');
  await eventually(() => position(page)).toBe('46/100');
  await press(page, 'End');
  await eventually(() => result(page)).toBe(`Score: ${replay.score}`);

  await click(page, 'Share');
  await click(page, 'Copy Link');
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await press(page, 'Escape', 'r');
  await eventually(() => page.title()).toBe('Lolo :: Sprint Race');
  expect(await page.locator('.lead').innerText()).toBe('Tied');
  await page.goBack();
  await page.getByRole('button', { name: 'Game Mode' }).waitFor();
});

test('a link that was cut off says so', async () => {
  const { file } = await expertRun('bricks', 600);
  const page = await visit(addressOfRun(file).slice(0, -20));
  expect(await dialog(page, 'That link cannot be opened').innerText()).toContain('cut off');
});

test('a run saved in the terminal goes on in the browser, and back again', async (context) => {
  const desk = newDesk();
  const terminal = launch(context, {
    args: ['play', 'lolo', '--mode', 'sprint', '--seed', '5'],
    cwd: desk.folder,
  });
  await terminal.waitFor('100 moves left');
  terminal.send('h');
  await terminal.waitFor('Unranked');
  terminal.send(' ');
  await terminal.waitFor('99 moves left');
  const [score] = /Score: \d+/.exec(terminal.text());
  await terminal.clickOn('File');
  await terminal.clickOn('Save');
  await terminal.waitFor('Saved');
  const name = readdirSync(desk.folder).find((file) => file.endsWith('.replay'));

  const page = await visit('lolo');
  await drop(page, name, readFileSync(desk.path(name)));
  await click(page, 'Continue P');
  expect(await result(page)).toBe(score);
  await eventually(async () => {
    await press(page, 'h', 'Space');
    return result(page);
  }).not.toBe(score);
  await click(page, 'File');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
  await download.saveAs(desk.path('back.replay'));

  await terminal.clickOn('File');
  await terminal.clickOn('Load');
  await terminal.waitFor('File or folder');
  terminal.send(`back.replay${KEYS.enter}`);
  await terminal.waitFor('Paused');
  await terminal.waitFor(await result(page));
});
