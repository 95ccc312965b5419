import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from '../terminal/launch.ts';
import { click, dialog, drop, eventually, press, useArcade } from './visitor.ts';

const visit = useArcade();

test('a daily is opened by keys, and continued after a reload', async () => {
  const page = await visit();
  await page.getByText('0 of 5 done today').waitFor();
  await press(page, 'd');
  await eventually(() => page.url()).toMatch(/#\/daily$/);
  await press(page, 'Enter');
  await eventually(() => page.title()).toBe('Brick Breaker :: Daily Game');
  await press(page, 'Space');
  await eventually(() => page.locator('.result').innerText()).not.toBe('Score: 0');
  await click(page, 'Arcade');
  await click(page, 'Play today');
  await dialog(page, 'Daily Challenge').getByText('Saved: Level 1').waitFor();
  await page.reload();
  await click(page, 'Continue: Brick Breaker');
  await click(page, 'Continue P');
  await eventually(() => page.title()).toBe('Brick Breaker :: Daily Game');
});

test("a daily that is begun in the terminal goes on in the browser, with the rest of the player's data", async (context) => {
  const desk = newDesk();
  desk.write('.home/settings.json', JSON.stringify({ version: 1, data: { player: 'Robin' } }));
  const terminal = launch(context, { home: desk.home, cwd: desk.folder });
  await terminal.clickOn('0 of 5 done today');
  await terminal.waitFor('Daily Challenge');
  terminal.send('1');
  await terminal.waitFor('to launch');
  expect(terminal.text()).toContain('DAILY');
  terminal.send(' ');
  await terminal.waitFor(/Score [1-9]/);
  terminal.send(KEYS.escape);
  await terminal.waitFor('Paused');
  const [, score] = /Score (\d+)/.exec(terminal.text());
  await terminal.clickOn('Settings');
  await terminal.clickOn('Export Data');
  await terminal.waitFor('It holds 1 saved run and 1 setting.');
  const name = readdirSync(desk.folder).find((file) => file.endsWith('.pentacade'));

  const page = await visit();
  await drop(page, name, readFileSync(desk.path(name)));
  await dialog(page, 'Imported').getByText('Added 1 saved run and 1 setting.').waitFor();
  await click(page, 'OK');
  await page.getByRole('button', { name: 'Player Robin' }).waitFor();
  await click(page, 'Play today');
  await click(page, 'Continue: Brick Breaker');
  await dialog(page, 'Paused').waitFor();
  expect(await page.locator('.result').innerText()).toBe(`Score: ${score}`);
});
