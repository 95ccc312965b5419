import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { click, dialog, drop, eventually, focused, press, useArcade } from './visitor.ts';

const visit = useArcade();

/** A game file from rows of digits, each a tile of that type with the value 1. */
function gameFile(rows: string[], more: object = {}) {
  const grid = rows.map((row) => [...row].map((type) => [Number(type), 1]));
  return JSON.stringify({ mode: 'regular', types: 4, starting_grid: grid, ...more });
}

/** A row of three hearts on top, three drops down the left, and a column at the right that outlasts both. */
const THREE_GROUPS = gameFile(['11131', '34341', '23431', '24341', '23431']);

async function playing(file = THREE_GROUPS) {
  const page = await visit('lolo');
  await drop(page, 'game.json', file);
  await page.locator('[data-field][data-ready="true"]').waitFor();
  await eventually(() => said(page)).toContain('Row 1, column 1');
  return page;
}

const score = (page: Page) => page.locator('.result').innerText();
const said = (page: Page) => page.locator('[aria-live]').textContent();
const lightning = (page: Page) => page.locator('[data-control="lightning"]');

/** Tells the picture on a canvas from other pictures. */
function looks(page: Page, selector: string) {
  return page.locator(selector).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

async function chooseFile(page: Page, name: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Choose files')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('the title has its logo, name entry and menu, and a board that plays itself and ignores the player', async () => {
  const page = await visit('lolo');
  expect(await page.title()).toBe('Lolo :: Main Menu');
  await page.getByRole('img', { name: 'Lolo' }).waitFor();
  await page.getByRole('textbox', { name: 'Your name' }).waitFor();
  expect((await page.locator('.menu .label').allInnerTexts()).slice(0, 3)).toEqual([
    'New Game',
    'Game Mode',
    'High Scores',
  ]);
  await page.locator('.showcase canvas').click();
  await eventually(() => page.locator('.autoplay').innerText()).toMatch(/Score: [1-9]/);
  expect(await page.title()).toBe('Lolo :: Main Menu');
});

test('Game Mode asks for a name, has a radio button a mode, and its example and the window title follow', async () => {
  const page = await visit('lolo');
  await click(page, 'Game Mode');
  await dialog(page, 'Who is playing?').waitFor();
  await page.keyboard.type('Robin\n');
  const modes = dialog(page, 'Game Mode');
  expect(await page.title()).toBe('Lolo :: Game Mode');
  expect(await modes.getByRole('radio').count()).toBe(7);
  expect(await modes.getByRole('radio', { checked: true, name: /^Regular/ }).count()).toBe(1);
  await press(page, 'ArrowDown');
  expect(await modes.locator('.aside').innerText()).toBe('Make 13');
  const example = await looks(page, '.aside canvas');
  await eventually(async () => (await looks(page, '.aside canvas')) === example).toBe(false);
  await press(page, 'Enter');
  await eventually(() => page.title()).toBe('Lolo :: Make 13 Game');
  expect(await page.locator('header h1').innerText()).toBe('Make 13 Game');
  expect(await score(page)).toMatch(/^Score: [1-4]$/);
});

test('a puzzle is chosen from a list of twenty', async () => {
  const page = await visit('lolo/modes');
  await page.getByRole('radio', { name: /^Objective/ }).click();
  await click(page, 'Play');
  expect(await dialog(page, 'Puzzle').getByRole('radio').count()).toBe(20);
  await press(page, 'ArrowDown', 'Enter');
  await eventually(() => page.title()).toBe('Lolo :: Objective Game');
  await eventually(() => said(page)).toMatch(/Goals: .* moves left/);
  // The Enter that chose the puzzle is no move in it.
  expect(await score(page)).toBe('Score: 0');
  await page.getByText('Keep one tile rolling').waitFor();
});

test('the File menu has its five items, and a new game never loses this one unasked', async () => {
  const page = await playing();
  await press(page, 'Space');
  await click(page, 'File');
  expect(await dialog(page, 'File').locator('.label').allInnerTexts()).toEqual([
    'New Game',
    'High Scores',
    'Save',
    'Load',
    'Exit',
  ]);
  await press(page, 'Escape', 'Control+n');
  await click(page, 'Cancel');
  expect(await score(page)).toBe('Score: 3');
  await press(page, 'n', 'y');
  await eventually(() => score(page)).toBe('Score: 0');
});

test('the lightning button counts, toggles, says when it is armed, disarms after use and is disabled at 0', async () => {
  const page = await playing();
  expect(await lightning(page).innerText()).toMatch(/Lightning\s+x1/);
  await lightning(page).click();
  expect(await lightning(page).innerText()).toContain('Armed');
  await press(page, 'Control+l');
  expect(await lightning(page).getAttribute('aria-pressed')).toBe('false');
  await press(page, 'l', 'Space');
  expect(await lightning(page).innerText()).toMatch(/Lightning\s+x0/);
  expect([await lightning(page).isDisabled(), await score(page)]).toEqual([true, 'Score: 0']);
});

test('an illegal join says why until told not to, and then the tile shakes', async () => {
  const page = await playing();
  await press(page, 'ArrowDown', 'Space');
  expect(await dialog(page, 'No join there').innerText()).toMatch(/stands alone.*at least 3/);
  await page.getByRole('switch', { name: "Don't show again" }).click();
  await click(page, 'OK');
  await eventually(() => focused(page)).toBeNull();
  const frames = page.locator('[data-field]').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise((resolve) => addEventListener('keydown', resolve, { once: true }));
    const seen = new Set<string>();
    for (let frame = 0; frame < 6; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  });
  await page.waitForTimeout(200);
  await press(page, 'Space');
  expect(await frames).toBeGreaterThan(1);
  expect([await page.getByRole('dialog').count(), await score(page)]).toEqual([0, 'Score: 0']);
});

test('pointing shows a group and its score, and a second move does not wait for the first to play out', async () => {
  const page = await playing();
  const box = await page.locator('[data-field]').boundingBox();
  if (!box) throw new Error('The field is not on show');
  const [left, bottom] = [box.x + box.width * 0.13, box.y + box.height * 0.85];
  await page.mouse.move(left, bottom);
  await eventually(() => said(page)).toContain('Row 5, column 1: drop. Joins 3 into drop 3 for 3 points.');
  expect(await page.locator('.right .notes').textContent()).toMatch(/Joins 3 tiles.*\+3 points/);
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Space');
  await page.mouse.click(left, bottom);
  await eventually(() => score(page)).toBe('Score: 6');
  expect(await said(page)).toContain('You joined 3 into drop 3 for 3 points. Score 6.');
});

test('undo takes a move back and makes the run unranked', async () => {
  const page = await playing();
  await press(page, 'Space', 'u');
  await page.getByText('Unranked').waitFor();
  expect(await score(page)).toBe('Score: 0');
});

test('game over shows the score, and High Scores the best player, their board and the rows', async () => {
  const page = await playing(gameFile(['111', '234'], { mode: 'objective', objectives: [[1, 3]], limit: 1 }));
  await press(page, 'Space');
  await dialog(page, 'Who is playing?').waitFor();
  await page.keyboard.type('Robin\n');
  expect(await dialog(page, 'You Win!').locator('.headline').innerText()).toMatch(/Score\s+3/);
  await click(page, 'High Scores');
  const scores = dialog(page, 'High Scores');
  expect(await page.title()).toBe('Lolo :: High Scores');
  expect(await scores.locator('.headline').innerText()).toMatch(/Robin\s+3/);
  expect(await scores.getByRole('img', { name: /Robin/ }).count()).toBe(1);
  expect(await scores.locator('tbody tr').innerText()).toMatch(/Robin.*3$/s);
  const tabs = (name: string) => scores.getByRole('group', { name }).locator('label').allInnerTexts();
  expect(await tabs('Mode')).toHaveLength(7);
  expect(await tabs('Board')).toEqual(['1. First Steps', 'game']);
});

test('a bad game file is refused by its key, and the game goes on', async () => {
  const page = await playing();
  await press(page, 'Space');
  await click(page, 'File');
  await click(page, 'Load');
  await chooseFile(page, 'bad.json', '{"mode": "regular", "min_group": 1}');
  expect(await dialog(page, 'That cannot be opened').innerText()).toMatch(/bad.json.*min_group/s);
  expect(await score(page)).toBe('Score: 3');
});

test("the original's scores import as unverified, once, and a bad file adds none", async () => {
  const page = await visit('lolo/scores');
  const entry = (name: string, points: unknown) => ({
    name,
    score: points,
    grid: [
      [
        [1, 1],
        [2, 7],
      ],
    ],
  });
  const importing = async (...entries: object[]) => {
    await click(page, 'Import');
    await chooseFile(page, 'highscores.json', JSON.stringify({ regular: entries }));
  };
  await importing(entry('Ada', 40), entry('Bo', 90));
  await page.getByText('Added 2 scores').waitFor();
  await drop(page, 'again.json', JSON.stringify({ regular: [entry('Ada', 40), entry('Bo', 90)] }));
  await page.getByText('Added 0 scores; 2 already here').waitFor();
  await importing(entry('Cy', 5), entry('Di', 'many'));
  expect(await dialog(page, 'Nothing was imported').innerText()).toContain('score');
  await press(page, 'Escape', 'Escape');
  const rows = await dialog(page, 'High Scores').locator('tbody tr').allInnerTexts();
  expect(rows.map((row) => row.split(/\s+/))).toEqual([
    ['1', 'Bo', 'unverified', '90'],
    ['2', 'Ada', 'unverified', '40'],
  ]);
});
