// Walks that between them pass every screen and every dialog.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../../src/games/index.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { addressOfRun } from '../../src/replay/link.ts';
import { DASH, operate, submitRival } from '../support/league.ts';
import { atTheLaboratory } from '../support/outpost-moments.ts';
import { expertRun } from '../support/recordings.ts';
import type { RunningServer } from '../support/server.ts';
import type { Tour } from './access-tour.ts';
import { Hands } from './gamepad-hands.ts';
import { click, drop, eventually, press } from './visitor.ts';

const FIELD = '[data-field][data-ready="true"]';
const PREVIEW = '.live[data-ready="true"]';
const SAVED_STEPS = { ticks: 600, turns: 5 };
const EDITABLE = ['bricks', 'lolo', 'maze'];
const RIVAL = 'Rival';
const ONE_JOIN_WINS = { mode: 'objective', objectives: [[1, 3]], limit: 1 };

/** From rows of digits, each a tile of that type. */
function loloFile(rows: string[], more: object = {}) {
  const grid = rows.map((row) => [...row].map((type) => [Number(type), 1]));
  return JSON.stringify({ mode: 'regular', types: 4, starting_grid: grid, ...more });
}

/** Gives the server a contest, and a player whose name is then taken. */
export async function furnish(server: RunningServer) {
  const level = join(server.home, 'dash.txt');
  writeFileSync(level, DASH);
  const particulars = ['--id', 'cup', '--title', 'Spring Cup', '--closes', '1h', '--level', level];
  operate(server, 'contest', 'create', 'maze', ...particulars);
  await submitRival(server, RIVAL, 1);
}

async function games(tour: Tour) {
  for (const { id, rules } of CATALOGUE) {
    const { file } = await expertRun(id, SAVED_STEPS[(await rules()).clock]);
    await drop(tour.page, 'saved.replay', file);
    await click(tour.page, /^Continue( P)?$/);
    await tour.screen(`${id} play`, FIELD);
    await tour.go(id);
    await tour.screen(`${id} title`, `.title ${PREVIEW}`);
    await tour.peek('How to Play', 'How to Play', `${id} help`);
    await tour.peek(/^Control/, 'Control', `${id} controls`);
  }
  await tour.go('');
  await tour.screen('lobby', `.card:last-child ${PREVIEW}`);
}

async function menus(tour: Tour) {
  await tour.peek(/^Player/, 'Who is playing?');
  await tour.open('Settings', 'Settings');
  await tour.peek(/^Import Data/, 'Import Data');
  await tour.peek('Accessibility', 'Accessibility');
  await tour.peek('Messages', 'Messages');
  await tour.go('run=cut');
  await tour.dialog('That link cannot be opened');
  await tour.go('bricks/modes');
  await tour.dialog('Game Mode');
  await tour.playMode('bricks', /^Campaign/);
  await tour.dialog('Campaign');
  await tour.playMode('maze', /^Random/);
  await tour.dialog('Seed');
  await tour.playMode('lolo', /^Objective/);
  await tour.dialog('Puzzle');
  await tour.go('lolo/scores');
  await tour.dialog('High Scores', 'no scores');
  await tour.open('Import', 'Import Scores');
}

async function runs(tour: Tour) {
  const { page } = tour;
  await drop(page, 'joins.json', loloFile(['11131', '34341', '23431']));
  await page.locator(FIELD).waitFor();
  await press(page, 'ArrowDown', 'Space');
  await tour.dialog('No join there');
  await press(page, 'Escape', 'ArrowUp', 'Space', 'n');
  await tour.dialog('Start a new game?');
  await press(page, 'Escape', 'p');
  await tour.dialog('Paused');
  await press(page, 'Escape', 'F10');
  await tour.dialog('File');
  await tour.open('Load', 'Load');
  await drop(page, 'stuck.json', loloFile(['12', '34']));
  await tour.dialog('No joins left');
  await tour.go('lolo/levels');
  await tour.dialog('Your Levels');
  await tour.open(/^joins/, 'joins', 'library entry');

  await drop(page, 'laboratory.replay', encodeReplay(atTheLaboratory().toReplay()));
  await click(page, /^Continue( P)?$/);
  await press(page, 'f');
  await tour.dialog('Laboratory');
}

async function replays(tour: Tour) {
  const { file } = await expertRun('lolo', 100, { mode: 'sprint' });
  await tour.go(addressOfRun(file));
  await tour.dialog('Lolo Replay');
  await tour.peek('Share', 'Share this run');
  await click(tour.page, /^Watch/);
  await tour.screen('watching', FIELD);
  await press(tour.page, 'r');
  await tour.screen('race', '.lead');
}

async function league(tour: Tour) {
  const { page } = tour;
  await tour.go('maze/scores');
  await page.getByRole('radio', { name: 'Shared' }).click();
  await page.getByRole('cell', { name: RIVAL }).waitFor();
  await tour.dialog('Scoreboard', 'shared board');

  await tour.go('contest=cup');
  await page.getByText('Spring Cup', { exact: true }).first().waitFor();
  await tour.dialog('Contest');
  await click(page, 'Play');
  await page.locator(FIELD).waitFor();
  await page.keyboard.down('ArrowRight');
  await tour.dialog('Who is playing?', 'name after a run');
  await page.keyboard.up('ArrowRight');
  await page.getByRole('textbox').fill(RIVAL);
  await press(page, 'Enter');
  await tour.dialog('Share your scores?');
  await tour.open('Send', 'That name is taken');
  await click(page, 'Other Name');
  await page.getByRole('textbox').fill('Robin');
  await press(page, 'Enter');
  await page.getByText('Contest: place').waitFor();
  await tour.screen('game over', 'tr[aria-current="true"]');

  await tour.go('settings');
  await tour.open('Leaderboard', 'Leaderboard');
  await tour.peek('My recovery code', 'Recovery code');
  await tour.open('Enter a recovery code', 'Enter a recovery code');
}

async function scores(tour: Tour) {
  const { page } = tour;
  await tour.peek('Play today', 'Daily Challenge');
  await drop(page, 'short.json', loloFile(['111', '234'], ONE_JOIN_WINS));
  await page.locator(FIELD).waitFor();
  await press(page, 'Space');
  await page.getByRole('textbox').fill('Robin');
  await press(page, 'Enter');
  await tour.dialog('You Win!');
  await tour.open('High Scores', 'High Scores');
}

async function gamepad(tour: Tour) {
  const hands = await Hands.plugIn(tour.page, 0);
  await tour.go('outpost/controls');
  await tour.page.getByRole('radio', { name: 'Gamepad' }).click();
  await tour.dialog('Controls', 'buttons');
  await press(tour.page, 'Escape');
  await tour.page.getByRole('textbox').focus();
  await hands.tap('south');
  await tour.dialog('Your name', 'letters');
}

async function editors(tour: Tour) {
  const { page } = tour;
  for (const { id, name } of CATALOGUE.filter((listing) => EDITABLE.includes(listing.id))) {
    await tour.go(`${id}/edit`);
    await eventually(() => page.title()).toBe(`${name} :: Level Editor`);
    await tour.screen(`${id} editor`, '.editor [data-field]');
  }
  await press(page, 'Space');
  for (const [key, title] of Object.entries({ n: 'New Draft', d: 'Drafts', Slash: 'Using the Editor' })) {
    await press(page, key);
    await tour.dialog(title);
    await press(page, 'Escape');
  }
  await press(page, 'Control+z', 'b');
  await tour.screen('bot trial', `.play ${FIELD}`);
  await tour.peek(/^Fastest/, 'The bot', 'end of a trial');
  await page.locator('.editor').waitFor();
  await press(page, 's');
  await tour.dialog('Share', 'share a level');
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await tour.dialog('A level for you');
}

export const WALKS = { games, menus, runs, replays, league, scores, gamepad, editors };
