import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { savedReplay } from '../../src/cabinet/data/kinds.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { addressOfRun } from '../../src/replay/link.ts';
import { atTheLaboratory } from '../support/outpost-moments.ts';
import { expertRun } from '../support/recordings.ts';
import { Hands, simulatePads } from './gamepad-hands.ts';
import { dialog, drop, eventually, focused, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const RIGHT = [1, 0, 0, 0];

async function arrive(address = '') {
  const page = await visit(address, { prepare: simulatePads, viewport: { width: 740, height: 360 } });
  return { page, pad: await Hands.plugIn(page, 2) };
}

const playing = (page: Page) => page.locator('[data-field][data-ready="true"]:focus').waitFor();

async function savedColumns(page: Page, gameId: string) {
  const save = await stored(page, `saves/${gameId}`);
  return save ? savedReplay(Buffer.from(save)).columns : [];
}

/** The inputs that the saved run has had, as "player field". */
async function inputsUsed(page: Page, gameId: string) {
  const used = (await savedColumns(page, gameId)).filter(({ values }) => values.some((value) => value !== 0));
  return used.map(({ player, field }) => `${player} ${field}`);
}

/** What the stick and the bottom button come to in each game. */
const INPUTS = {
  bricks: ['0 move', '0 launch'],
  'last-stand': ['0 x', '0 fire'],
  lolo: ['0 action'],
  outpost: ['0 x', '0 dodge'],
  maze: ['0 way', '0 pencil'],
};

test.each(CATALOGUE)(
  'a pad leads from the lobby into $name, plays it, and leads back',
  async ({ id, name }) => {
    const { page, pad } = await arrive();
    await pad.choose(id);
    await eventually(() => page.title()).toBe(`${name} :: Main Menu`);
    await pad.tap('south');
    await playing(page);
    await pad.hold([], RIGHT);
    await pad.letGo();
    // In Lolo the top button points at a group that can be joined.
    if (id === 'lolo') await pad.tap('north');
    await pad.hold(['south']);
    await pad.tap('start');
    await eventually(() => inputsUsed(page, id)).toEqual(expect.arrayContaining(INPUTS[id]));
    await pad.choose('Return to Main Menu');
    await pad.tap('east');
    await eventually(() => page.title()).toBe('Pentacade :: Lobby');
  },
);

test('unplugging pauses and lets go, and a second pad is the second player', async () => {
  const { page, pad } = await arrive('last-stand');
  await pad.choose('Game Mode');
  await dialog(page, 'Game Mode').waitFor();
  await pad.tap('down', 'down', 'south');
  await dialog(page, 'Stage').waitFor();
  await pad.tap('south');
  await playing(page);
  const second = await Hands.plugIn(page, 0);
  await pad.hold(['south']);
  await pad.unplug();
  await dialog(page, 'Paused').waitFor();
  await page.getByText('Gamepad disconnected.').waitFor();

  await second.tap('start');
  await second.hold([], RIGHT);
  const replugged = await Hands.plugIn(page, 3);
  await replugged.hold(['down']);
  await replugged.tap('start');
  const inputs = async () => (await inputsUsed(page, 'last-stand')).sort();
  await eventually(inputs).toEqual(['0 fire', '0 y', '1 x']);
  const columns = await savedColumns(page, 'last-stand');
  expect(columns.find(({ player, field }) => player === 0 && field === 'fire')?.values).toEqual([1, 0]);
});

test('a pad enters a name, reads a long text, and works tabs, sliders and bindings', async () => {
  const { page, pad } = await arrive('bricks');
  await pad.seek('name');
  await pad.tap('south');
  await dialog(page, 'Your name').waitFor();
  await pad.tap('south', 'right', 'down', 'south', 'south', 'west');
  await pad.tap('start');
  expect(await page.getByRole('textbox').inputValue()).toBe('Al');

  await pad.choose('How to Play');
  await dialog(page, 'How to Play').waitFor();
  const scrolled = () => page.locator('.dialog .body').evaluate((body) => body.scrollTop);
  await pad.tap('down');
  const byButton = await scrolled();
  await pad.hold([], [0, 0, 0, 1]);
  await pad.letGo();
  expect([byButton > 0, (await scrolled()) > byButton]).toEqual([true, true]);

  await pad.tap('east');
  await pad.choose('Controls');
  await eventually(() => focused(page)).toBe('left button');
  await pad.tap('south', 'right-trigger');
  await page.getByRole('button', { name: 'Move left: RT' }).waitFor();
  await pad.tap('left-bumper');
  await page.getByRole('button', { name: 'Move left: A' }).waitFor();

  await pad.tap('east');
  await pad.choose('Settings');
  const music = page.getByRole('slider', { name: 'Music' });
  await music.waitFor();
  await pad.tap('left');
  expect(Number(await music.inputValue())).toBeLessThan(60);
});

test("a pad watches a replay, and crafts in Outpost's laboratory", async () => {
  const { file } = await expertRun('lolo', 20, { mode: 'sprint' });
  const { page, pad } = await arrive(addressOfRun(file));
  await pad.tap('south', 'south', 'left-stick', 'right', 'right-trigger');
  expect(await page.locator('.position').innerText()).toBe('6/20');

  await drop(page, 'moment.replay', encodeReplay(atTheLaboratory().toReplay()));
  await dialog(page, 'Paused').waitFor();
  await pad.tap('start', 'north');
  await dialog(page, 'Laboratory').waitFor();
  await pad.choose(await page.locator('.offer', { hasText: 'Double Damage' }).getAttribute('data-control'));
  await page.getByText('On order: Double Damage').waitFor();
  await pad.tap('east');
  await playing(page);
});

test('a pad draws in the editor, uses its panels, tries the level and leaves', async () => {
  const { page, pad } = await arrive('bricks/edit');
  const grid = page.locator('.easel [data-field]:focus');
  await grid.waitFor();
  await pad.tap('down', 'right-bumper', ['south', 'right']);
  await eventually(() => stored(page, 'drafts/bricks')).toBeDefined();
  await pad.tap('start', 'right', 'south');
  expect(await page.locator('.tool:focus[aria-pressed="true"]').getAttribute('aria-label')).toBe('Erase');
  await pad.tap('east', 'north');
  await eventually(() => page.title()).toBe('Brick Breaker :: Play-test');
  await pad.tap('start');
  await pad.choose('Back to the Editor');
  await grid.waitFor();
  await pad.tap('east');
  await eventually(() => page.title()).toBe('Brick Breaker :: Main Menu');
});
