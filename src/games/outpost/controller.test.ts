// The controller on the real cabinet: keys, latches, pads, the pointer and the laboratory's panel.
import { describe, expect, test } from 'vitest';
import { Arcade } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { outpost } from './rules/game.ts';
import { makeDrop } from './rules/pickups.ts';
import type { World } from './rules/state.ts';
import { DODGE } from './rules/tuning.ts';
import { buildingOf, companionOf, entitiesWith, playerOf, spawn } from './rules/world.ts';
import type { OutpostScene } from './scene.ts';

const CENTRED = { x: 0, y: 0 };

async function play(mode = 'expedition', reportsKeyReleases = true) {
  const arcade = await Arcade.open(undefined, { reportsKeyReleases: () => reportsKeyReleases });
  await arcade.cabinet.play('outpost', resolveSetup(outpost, { mode, seed: 1 }));
  const world = arcade.play.stage.state as World;
  const scene = arcade.play.stage.scene as OutpostScene;
  const events: string[] = [];
  arcade.play.stage.watch({ step: (_, brought) => events.push(...brought.map(({ type }) => type)) });

  function key(...keys: string[]) {
    for (const each of keys) {
      arcade.cabinet.keyDown(each, false);
      if (reportsKeyReleases) arcade.cabinet.keyUp(each);
      arcade.wait(0.05);
    }
  }
  function enterLaboratory(health: number, movement: number) {
    const { position, scale } = buildingOf(world, 'laboratory');
    Object.assign(playerOf(world).position, { x: position.x, y: position.y + scale.height / 2 + 8 });
    Object.assign(world.stock, { health, movement });
    key('KeyF');
  }
  return Object.assign(arcade, { world, scene, events, hero: playerOf(world), key, enterLaboratory });
}

describe('on the field', () => {
  test.each([
    ['KeyD', 'KeyS'],
    ['ArrowRight', 'ArrowDown'],
  ])('%s with %s walks down and to the right', async (...keys) => {
    const game = await play();
    const { x, y } = game.hero.position;
    for (const key of keys) game.cabinet.keyDown(key, false);
    game.wait(0.1);
    expect([game.hero.position.x - x, game.hero.position.y - y].map(Math.sign)).toEqual([1, 1]);
  });

  test('a power-up in reach shows a prompt with the key, and one that is not needed says why it is kept', async () => {
    const game = await play();
    // Out of the laboratory's reach, which would come before a power-up that is not needed.
    game.hero.position.y += 40;
    spawn(game.world, makeDrop('health'), game.hero.position);
    game.wait(0.05);
    expect(game.scene.prompt).toMatchObject({ key: 'F', text: 'Use Health' });
    game.key('KeyF');
    expect(game.scene.speech).toEqual({ kind: 'refusal', text: 'Health is kept: you are at full health.' });
    expect(game.play.narration).toBe(game.scene.speech?.text);
  });

  test('a dodge pressed just before it is ready still happens, once', async () => {
    const game = await play();
    game.key('Space');
    game.wait((DODGE.cooldownTicks - 7) / 60);
    game.key('Space');
    game.wait(2);
    expect(game.events.filter((type) => type === 'dodge')).toHaveLength(2);
  });

  test('the mouse and the right stick aim, and fire with no enemy about', async () => {
    const game = await play();
    const shot = () => entitiesWith(game.world, 'shot').at(-1)?.shot.velocity;
    const { x, y } = game.hero.position;
    game.cabinet.point({ x: x - 50, y, phase: 'down' });
    game.wait(1 / 60);
    expect(shot()).toMatchObject({ x: expect.toSatisfy((speed) => speed < 0), y: expect.closeTo(0) });
    game.cabinet.point({ x: x - 50, y, phase: 'up' });
    game.wait(1);
    expect(shot()).toBeUndefined();
    game.cabinet.tilt([{ left: CENTRED, right: { x: 0, y: 1 } }]);
    game.wait(1 / 60);
    expect(shot()).toMatchObject({ x: expect.closeTo(0), y: expect.toSatisfy((speed) => speed > 0) });
  });

  test('a slot is used by its key, by its button, or by a gamepad that has chosen it', async () => {
    const game = await play();
    game.world.belt.immunity = 3;
    game.key('Digit5');
    game.play.dashboard?.slots[4].button.press();
    game.wait(0.05);
    const port = await game.cabinet.openPadPort();
    for (const button of ['left-bumper', 'right-trigger'] as const) {
      port.press({ id: 0, make: 'xbox' }, button, false);
      game.wait(0.05);
    }
    expect(game.world.belt.immunity).toBe(0);
    expect(game.play.effects.map(({ name }) => name)).toEqual(['Immunity']);
  });

  test('the first planet teaches each thing once, as it comes up', async () => {
    const game = await play();
    game.wait(0.1);
    expect(game.scene.speech?.text).toContain('E strikes, Space dodges');
    game.world.stock.movement = 4;
    game.wait(5);
    expect(game.scene.speech?.text).toBe('We can craft now! Press F at the laboratory.');
    game.wait(5);
    expect(game.play.narration).not.toContain('We can craft');
  });

  test('enemies whose arrival is only marked are counted as still to come', async () => {
    const game = await play();
    while (entitiesWith(game.world, 'warning').length === 0) game.wait(0.1);
    expect(game.play.dashboard?.headline.detail).toBe('0 enemies, 12 to come');
  });

  test('in co-op, I, J, K and L fly the companion', async () => {
    const game = await play('coop');
    const { position } = companionOf(game.world);
    const { x } = position;
    game.cabinet.keyDown('KeyJ', false);
    game.wait(0.5);
    expect(position.x).toBeLessThan(x - 40);
  });
});

describe('in the laboratory', () => {
  test('the clock stands still, and a recipe that cannot be afforded is locked and says what is missing', async () => {
    const game = await play();
    game.enterLaboratory(5, 2);
    const before = structuredClone(game.world);
    game.wait(3);
    expect(game.world).toEqual(before);
    expect(game.buttons.slice(0, 5).map(({ label }) => label)).toEqual([
      'Craft',
      'Craft',
      'Need 2 more Movement',
      'Need 2 more Movement',
      'Craft',
    ]);
    game.key('Digit4');
    expect(game.world.stock).toEqual({ health: 5, movement: 2 });
    expect(game.display.dialog?.blocks.at(-1)).toMatchObject({
      text: expect.stringMatching(/\nSnap needs 2 more Movement\.$/),
    });
  });

  test('two orders given within one tick both count', async () => {
    const game = await play();
    game.enterLaboratory(8, 0);
    game.tap('Digit1', 'Digit1');
    game.wait(0.05);
    expect(game.display.dialog?.blocks.at(-1)).toMatchObject({ text: 'On order: Extra Life ×2' });
    expect(game.display.dialog?.blocks[1]).toMatchObject({
      offers: expect.arrayContaining([expect.objectContaining({ name: 'Extra Life', owned: 2 })]),
    });
  });

  test.each(['KeyF', 'Escape'])('%s leaves it, and a latched walk has ended', async (key) => {
    const game = await play('expedition', false);
    game.key('KeyD');
    game.enterLaboratory(0, 0);
    game.key(key);
    expect(game.display.dialog).toBeUndefined();
    const { x } = game.hero.position;
    game.wait(0.5);
    expect(game.hero.position.x).toBe(x);
  });
});
