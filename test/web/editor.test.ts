import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { announced, cellsOf, checked, gridOf, named, saved, touch } from './editor-hands.ts';
import { click, dialog, drop, eventually, press, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const BRICK_ASPECT = 2.5;
const DESKTOP = { viewport: { width: 1100, height: 620 } };
const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

async function openEditor(address: string, options = DESKTOP) {
  const page = await visit(address, options);
  await gridOf(page).waitFor();
  return page;
}

const playing = (page: Page) =>
  page.getByRole('heading', { name: 'Play-test' }).waitFor({ state: 'attached' });

test('a brick layout, by mouse', async () => {
  const page = await visit('bricks', DESKTOP);
  await click(page, /Editor/);
  await named(page, 'Level Editor').click();
  await named(page, 'New').click();
  await page.getByText('Brick layout').click();
  await click(page, 'Begin');
  await named(page, 'Clear').click();
  await page.getByRole('group', { name: 'Brush' }).getByRole('radio').nth(2).click();
  await named(page, 'Mirror left and right').click();
  const at = await cellsOf(page, { width: 13, height: 13 }, BRICK_ASPECT);
  await page.mouse.move(...at(1, 2));
  await page.mouse.down();
  await page.mouse.move(...at(4, 2));
  await page.mouse.up();
  await page.mouse.click(...at(2, 2), { button: 'right' });
  await page.mouse.click(...at(6, 9));
  await named(page, 'Undo').click();
  await eventually(() => checked(page)).toContain('6 bricks');

  await click(page, /^Play/);
  await playing(page);
  await page.goBack();
  const file = await saved(page, () => named(page, 'Save File').click());
  expect(file.text.split('\n')[2]).toBe('.3.33...33.3.');
  expect(file.verdict).toContain('6 bricks');

  await named(page, 'Clear').click();
  await eventually(() => checked(page)).toContain('nothing to break');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), named(page, 'Open').click()]);
  await chooser.setFiles(file.path);
  await eventually(() => checked(page)).toContain('6 bricks');
  await page.goBack();
  await page.locator('main.title').waitFor();
});

test('an LBreakout set, by keyboard alone', async () => {
  const page = await openEditor('bricks/edit');
  await press(
    page,
    'BracketRight',
    'Shift+ArrowRight',
    'l',
    'Space',
    'Control+z',
    'Control+Shift+z',
    'ArrowDown',
    'ArrowUp',
  );
  expect(await announced(page)).toMatch(/^Row 1, column 2: Orange.*, Expand Paddle$/);

  const author = page.getByLabel('Author');
  const isOnAuthor = () => author.evaluate((input) => input === document.activeElement);
  for (let stop = 0; stop < 40 && !(await isOnAuthor()); stop++) await press(page, 'Tab');
  await page.keyboard.type('<b>tends</b>');
  await press(page, 'Escape', 't');
  await playing(page);
  await page.getByText('by <b>tends</b>').first().waitFor();
  await press(page, 'Space', 't');
  await gridOf(page).waitFor();

  const file = await saved(page, () => press(page, 'Control+s'));
  const lines = file.text.split('\n');
  expect([lines[2], lines[5], lines[24]]).toEqual(['<b>tends</b>', 'ee............', '.+............']);
  await page.reload();
  expect(await author.inputValue()).toBe('<b>tends</b>');
  expect([await stored(page, 'saves/'), await stored(page, 'scores/')]).toEqual([undefined, undefined]);

  await press(page, 'n', 'Enter');
  await eventually(() => author.inputValue()).toBe('');
  await drop(page, file.name, file.text);
  await eventually(() => author.inputValue()).toBe('<b>tends</b>');
});

test('a maze, by touch on a phone', async () => {
  const page = await openEditor('maze/edit', PHONE);
  const at = await cellsOf(page, { width: 21, height: 13 });
  await touch(page, [at(17, 1)], [at(17, 3)]);
  await eventually(() => checked(page)).toContain('Fault, row 2, column 20');
  await named(page, 'Undo').tap();
  await page.getByRole('radio', { name: 'Exit' }).tap();
  await touch(page, [at(3, 3)]);
  await eventually(() => checked(page)).toContain('(1 step by');

  await touch(page, [at(9, 7), at(11, 7)], [at(7, 7), at(13, 7)], [at(5, 7), at(15, 7)]);
  await eventually(() => named(page, 'Show all').getAttribute('aria-disabled')).toBe('false');
  await named(page, 'Play').tap();
  await playing(page);
  await page.keyboard.down('ArrowRight');
  await dialog(page, 'You Win!').getByRole('button', { name: 'Editor' }).tap();
  await page.keyboard.up('ArrowRight');

  await page.locator('.bar .file').tap();
  const file = await saved(page, () => dialog(page, 'File').getByRole('button', { name: 'Save File' }).tap());
  expect(file.text).toContain('#,SE,,,,..#,a,#.1...#');
  expect(file.text).toContain('#...........P.......#');

  const other = await openEditor('maze/edit', PHONE);
  await drop(other, file.name, file.text);
  await eventually(() => checked(other)).toContain('(1 step by');
});

test('a Lolo puzzle, which the bot tries and a friend is sent', async () => {
  const page = await openEditor('lolo/edit');
  await page.getByLabel('Value', { exact: true }).fill('9');
  await named(page, 'Fill').click();
  const at = await cellsOf(page, { width: 7, height: 6 });
  await page.mouse.click(...at(1, 1));
  for (const name of ['Drop of 15', 'Diamond of 12', 'Heart of 30'])
    await named(page, `Remove ${name}`).click();
  await eventually(() => checked(page)).toContain('Fault');
  await page.getByRole('radio', { name: 'Max tile' }).click();
  await click(page, /^Add Max tile/);

  await press(page, 't');
  await playing(page);
  await press(page, 'Escape', 'b');
  await click(page, /^Fastest/);
  await dialog(page, 'The bot cleared it').waitFor();
  await press(page, 'b');
  const file = await saved(page, () => named(page, 'Save File').click());
  const puzzle = JSON.parse(file.text);
  expect([puzzle.objectives, puzzle.starting_grid[1][0]]).toEqual([[['max', 50]], [1, 9]]);

  await named(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const friend = await visit(new URL(link).hash.slice('#/'.length), DESKTOP);
  await click(friend, 'Edit a Copy');
  await named(friend, 'Remove Max tile').click();
  await drop(friend, file.name, file.text);
  await named(friend, 'Remove Max tile').waitFor();
});
