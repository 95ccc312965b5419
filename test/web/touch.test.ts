// Each game at phone size, played by real touch events. A pause saves the run, which then says what the rules did.
import { expect, test } from 'vitest';
import { playableGroups } from '../../src/games/lolo/rules/groups.ts';
import { playerOf } from '../../src/games/outpost/rules/world.ts';
import { decodeReplay, encodeReplay } from '../../src/replay/file.ts';
import { playBack } from '../../src/replay/playback.ts';
import { shortOfAnItem } from '../support/maze-moments.ts';
import { atTheLaboratory } from '../support/outpost-moments.ts';
import { expertRun } from '../support/recordings.ts';
import { layoutFaults, Phone, SIDEWAYS, UPRIGHT } from './touch-hand.ts';
import { dialog, eventually, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const SWIPES = { up: [0, -40], right: [40, 0], down: [0, 40], left: [-40, 0] } as const;

async function pickUp(gameId: string, save: Uint8Array, viewport = UPRIGHT) {
  const phone = await Phone.of(await visit(gameId, { viewport, hasTouch: true, isMobile: true }));
  await phone.takeUp(gameId, save);
  return phone;
}

async function expertsMoment(gameId: string, steps: number, request = {}) {
  const { game, replay, file } = await expertRun(gameId, steps, request);
  const { state } = playBack(game, replay, replay.ticks);

  /** Pauses with another finger, reads the run that this saves, and goes on. */
  let lastSave: string | undefined;
  async function stateOn(phone: Phone) {
    await phone.tap('[data-control="Pause"]');
    await dialog(phone.page, 'Paused').waitFor();
    await eventually(() => stored(phone.page, `saves/${gameId}`)).not.toBe(lastSave);
    lastSave = await stored(phone.page, `saves/${gameId}`);
    const saved = decodeReplay(Buffer.from(JSON.parse(lastSave).data.replay, 'base64'));
    return playBack(game, saved, saved.ticks).state;
  }
  return { state, file, stateOn };
}

/** It checks this way up, then turns the phone, which must pause a game of time, and checks again. */
async function expectToFitBothWays(phone: Phone) {
  const { page } = phone;
  const NOTCH = 44;
  expect(await layoutFaults(page)).toEqual([]);
  await page.setViewportSize(SIDEWAYS);
  await phone.notch({ left: NOTCH, right: NOTCH });
  await dialog(page, 'Paused').waitFor();
  await goOn(phone);
  expect(await layoutFaults(page, NOTCH)).toEqual([]);
}

async function goOn(phone: Phone) {
  await phone.tap('.dialog .primary');
  await phone.page.locator('.dialog').waitFor({ state: 'detached' });
}

test('Brick Breaker: a slide under the field moves the paddle without launching, and a tap launches', async () => {
  const { state, stateOn } = await expertsMoment('bricks', 0);
  const phone = await Phone.of(
    await visit('bricks/play', { viewport: UPRIGHT, hasTouch: true, isMobile: true }),
  );
  await phone.playUntil('.prompt', /^Tap to launch$/);
  await phone.land(1, '.rest');
  await phone.move(1, -44, 0);
  await phone.wait(300);
  await phone.lift(1);
  await phone.wait(100);
  const slid = await stateOn(phone);
  expect(slid.paddle.x).toBeCloseTo(state.paddle.x - state.config.width / 5, 0);
  expect(slid.hasLaunched).toBe(false);

  await goOn(phone);
  await phone.land(1, '.rest');
  await phone.tap('.field');
  await phone.playUntil('.prompt', /^$/);
  await phone.lift(1);
  await expectToFitBothWays(phone);
});

test('Last Stand: one thumb drags the hero from afar while the other drops a bomb', async () => {
  const { state, file, stateOn } = await expertsMoment('last-stand', 400, { mode: 'onslaught' });
  const [before] = state.heroes;
  const phone = await pickUp('last-stand', file);
  await phone.land(1, { x: 80, y: 600 });
  await phone.wait(100);
  // The field is 1600 units across.
  await phone.move(1, 45, 0);
  await phone.tap('.round');
  await phone.wait(600);
  const [hero] = (await stateOn(phone)).heroes;
  expect([hero.x - before.x, hero.y - before.y]).toEqual([expect.closeTo(200, -1), expect.closeTo(0, -1)]);
  expect(hero.bombs).toBe(before.bombs - 1);
  await phone.lift(1);
  await goOn(phone);
  await expectToFitBothWays(phone);
});

test('the maze: the button throws a pencil, and a swipe runs to an item', async () => {
  const { save, direction } = shortOfAnItem();
  const phone = await pickUp('maze', save);
  const pencils = Number((await phone.text('.round strong')).slice(1));
  await phone.tap('.round');
  await phone.playUntil('.round strong', new RegExp(`×${pencils - 1}`));
  await phone.land(1, '.rest');
  await phone.move(1, ...SWIPES[direction]);
  await phone.lift(1);
  await phone.playUntil('.readings', /Points 5/);
  await expectToFitBothWays(phone);
});

test('Outpost: the laboratory, then a belt item and a strike while both sticks are held', async () => {
  const { stateOn } = await expertsMoment('outpost', 0);
  const run = atTheLaboratory();
  const phone = await pickUp('outpost', encodeReplay(run.toReplay()));
  await phone.tap('[data-control="interact"]');
  await phone.playUntil('.dialog', /Laboratory/);
  const offer = '.dialog [data-control="double-damage"]';
  await phone.page.locator(offer).evaluate((button) => button.scrollIntoView());
  await phone.tap(offer);
  await phone.playUntil('.dialog', /On order: Double Damage/);
  await phone.tap('[data-control="leave"]');
  await phone.playUntil('[data-control="double-damage"].slot', /×1/);
  const before = playerOf(await stateOn(phone)).position;
  await goOn(phone);

  await phone.land(1, '.rest');
  await phone.land(2, { x: 280, y: 300 });
  await phone.move(1, 0, 40);
  await phone.move(2, -40, 0);
  await phone.tap('[data-control="double-damage"].slot');
  await phone.wait(300);
  await phone.land(3, '[data-control="strike"]');
  await phone.playUntil('.effects', /Double Damage/);
  await phone.wait(100);
  const { position, player } = playerOf(await stateOn(phone));
  expect(position.y).toBeGreaterThan(before.y + 10);
  expect(player.aim.x).toBeCloseTo(-1);
  expect(player.strikeCooldown).toBeGreaterThan(0);
  await phone.cancel();
  await goOn(phone);
  await expectToFitBothWays(phone);
});

test('Lolo: a cancelled touch joins nothing, a tap joins, the screen fills, and a key puts the controls away', async () => {
  const { state, file } = await expertsMoment('lolo', 1);
  const phone = await pickUp('lolo', file);
  const [[{ row, col }]] = playableGroups(state.grid, state.minGroup, 1);
  const board = await phone.page.locator('.field').boundingBox();
  const tile = {
    x: board.x + (board.width * (col + 0.5)) / state.grid[0].length,
    y: board.y + (board.height * (row + 0.5)) / state.grid.length,
  };
  const score = await phone.text('.result');
  await phone.land(1, tile);
  await phone.playUntil('.side.right', /Joins \d+ tiles/);
  await phone.cancel();
  await phone.wait(100);
  expect(await phone.text('.result')).toBe(score);
  await phone.tap(tile);
  await phone.wait(100);
  expect(await phone.text('.result')).not.toBe(score);
  await phone.tap('[data-control="undo"]');
  await eventually(() => phone.text('.result')).toBe(score);

  expect(await layoutFaults(phone.page)).toEqual([]);
  await phone.page.setViewportSize(SIDEWAYS);
  await eventually(() => layoutFaults(phone.page)).toEqual([]);

  await phone.tap('[data-control="Full screen"]');
  await eventually(() => phone.page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');

  await phone.page.keyboard.press('ArrowLeft');
  await phone.page.locator('.deck').waitFor({ state: 'detached' });
});

test("a replay's timeline follows a finger, and its buttons answer", async () => {
  const { file } = await expertRun('lolo', 1000, { mode: 'sprint' });
  const phone = await pickUp('lolo', file);
  const share = () => phone.page.getByRole('slider').getAttribute('aria-valuenow').then(Number);
  await phone.tap('.transport [data-control="Pause"]');
  await phone.land(1, '.timeline');
  await eventually(share).toBeCloseTo(50, -1);
  await phone.move(1, -83, -60);
  await phone.lift(1);
  await eventually(share).toBeCloseTo(25, -1);
  await phone.tap('[data-control="Faster"]');
  await eventually(() => phone.text('.speed')).toBe('2x');
  expect(await layoutFaults(phone.page)).toEqual([]);
  await phone.page.setViewportSize(SIDEWAYS);
  await eventually(() => layoutFaults(phone.page)).toEqual([]);
});
