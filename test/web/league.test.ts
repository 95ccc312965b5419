// A classroom: the page over plain HTTP from a host name, where a browser withholds its secure features.
import { expect, onTestFinished, test } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { launchBrowser } from '../support/browser.ts';
import { DASH, namesOn, operate, submitRival } from '../support/league.ts';
import { startServer } from '../support/server.ts';
import { click, dialog, eventually, press } from './visitor.ts';

const MARKUP = '<img src=x onerror=a()>';

test('a contest is played, sent and watched over plain HTTP, and names stay text', async () => {
  const [server, browser] = await Promise.all([
    startServer(),
    launchBrowser(['--host-resolver-rules=MAP classroom.test 127.0.0.1']),
  ]);
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])));
  const desk = newDesk();
  desk.write('dash.txt', DASH);
  const contest = [
    '--id',
    'cup',
    '--title',
    '<b>Cup</b>',
    '--closes',
    '1h',
    '--level',
    desk.path('dash.txt'),
  ];
  operate(server, 'contest', 'create', 'maze', ...contest);
  const rivalResult = await submitRival(server, MARKUP, 1);

  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const address = server.address.replace('127.0.0.1', 'classroom.test');
  await page.goto(`${address}#/contest=cup`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByText('Nobody is on this board yet').waitFor();
  expect(await page.locator('.marquee p').textContent()).toBe('Contest on now: <b>Cup</b>');

  await click(page, 'Play');
  await page.locator('[data-field][data-ready="true"]').waitFor();
  await page.keyboard.down('ArrowRight');
  await eventually(() => page.locator('.unseen').innerText()).toContain('Floor finished');
  await page.keyboard.up('ArrowRight');
  await dialog(page, 'Who is playing?').waitFor();
  await page.keyboard.type('Robin\n');
  await click(page, 'Send');
  await page.getByText('Contest: place 1, as Robin.').waitFor();
  await page.getByText("Show bots' runs").waitFor();
  await eventually(() => page.locator('tr[aria-current="true"]').innerText()).toContain('Robin');
  expect(await namesOn(server, 'contests/cup/board')).toEqual(['Robin']);
  await click(page, 'Main Menu');
  expect(await page.getByRole('button', { name: 'Game Mode' }).innerText()).toContain('Classic');

  await page.goto(`${address}#/maze/scores`);
  await page.reload();
  await page.getByRole('radio', { name: 'Shared' }).click();
  await eventually(() => page.locator('tbody').innerText()).toContain(MARKUP);
  await click(page, /^Watch/);
  expect(await dialog(page, 'Replay').innerText()).toContain(`played by ${MARKUP}`);
  expect(await page.locator('.headline strong').innerText()).toBe(rivalResult);
  await press(page, 's');
  await click(page, 'Copy Link');
  await page.getByText('Copied.').waitFor();
  expect(await page.locator('img[src="x"], b').count()).toBe(0);
  expect(errors).toEqual([]);
});
