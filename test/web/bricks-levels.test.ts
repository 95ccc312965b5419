import { expect, test } from 'vitest';
import { launchUntilScored, scoreAPoint } from './bricks-player.ts';
import { click, dialog, drop, useArcade } from './visitor.ts';

const visit = useArcade();

const SET_ROWS = 18;

/** Its bricks lie along the bottom of the grid, where the first ball must meet them. */
function levelText(name: string, bricks: string) {
  const empty = Array(SET_ROWS).fill('.'.repeat(bricks.length));
  return ['Level:', 'A <i>tester</i>', name, 'Bricks:', ...empty.slice(1), bricks, 'Bonus:', ...empty].join(
    '\n',
  );
}

async function choose(mode: RegExp) {
  const page = await visit('bricks/modes');
  await dialog(page, 'Game Mode').getByRole('radio', { name: mode }).click();
  await click(page, 'Play');
  return page;
}

test('Campaign is played from its first thumbnail', async () => {
  const page = await choose(/^Campaign/);
  await click(page, /Tulips/);
  await page.getByText('Level 1 of 24').waitFor();
  await scoreAPoint(page);
});

test('Endless is played, and counts down to its next row', async () => {
  const page = await choose(/^Endless/);
  await page.getByText('Next row in').waitFor();
  await scoreAPoint(page);
});

test('a set dropped on the page is played from one level to the next, its names as plain text', async () => {
  const page = await visit();
  const levels = [levelText('<b>Fuse</b>', '**************'), levelText('Garden', 'abcxyz!!defv#E')];
  await drop(page, 'Trials', levels.join('\n'));
  await click(page, /<b>Fuse<\/b>/);
  // No prompt lies over so low a wall.
  await page.getByText('Level 1 of 2').waitFor();
  await launchUntilScored(page);
  await page.getByText('Level 2 of 2').waitFor();
  expect(await page.locator('main').innerText()).toMatch(/Garden.*A <i>tester<\/i>/s);
});
