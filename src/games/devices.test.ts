// The games on the real cabinet, by touch and with a gamepad in hand.
import { describe, expect, test } from 'vitest';
import { Arcade } from '../cabinet/arcade.fixture.ts';
import type { BricksState } from './bricks/rules/state.ts';
import { CATALOGUE } from './index.ts';
import type { LastStandState } from './last-stand/rules/state.ts';

async function play(gameId: string, device: 'keys' | 'touch' | 'pad') {
  const arcade = await Arcade.open(undefined, { isTouched: () => device === 'touch' });
  await arcade.cabinet.play(gameId);
  if (device === 'pad') (await arcade.cabinet.openPadPort()).pickUp({ id: 0, make: 'playstation' });
  arcade.wait(0.1);
  const finger = (phase: 'down' | 'move' | 'up' | 'cancel', x: number, y = 0) => {
    arcade.cabinet.point({ x, y, phase, finger: { x, y } });
    arcade.wait(0.5);
  };
  return Object.assign(arcade, { finger });
}

describe('the words on show', () => {
  test.each([
    ['keys', 'Press Space to launch', 'A D'],
    ['pad', 'Press Cross to launch', 'Stick'],
    ['touch', 'Tap to launch', undefined],
  ] as const)('speak of the %s', async (device, prompt, firstHint) => {
    const { play: screen } = await play('bricks', device);
    expect([screen.prompt, screen.hints[0]?.keys.join(' ')]).toEqual([prompt, firstHint]);
  });

  test("name a gamepad's button on a button", async () => {
    const [pencil] = (await play('maze', 'pad')).play.buttons;
    expect([pencil.key, pencil.padLabel]).toEqual([undefined, 'Cross']);
  });

  test('open Controls on what fingers do', async () => {
    const game = await play('maze', 'touch');
    await game.press('Pause');
    await game.press('Control');
    expect(game.text).toMatch(/^Swipe anywhere/);
  });

  test("teach Outpost's controls on the device in hand", async () => {
    expect((await play('outpost', 'pad')).play.narration).toContain('Square strikes, Cross dodges');
    expect((await play('outpost', 'touch')).play.prompt).toContain('drag on the right');
  });
});

test.each(CATALOGUE)("$name's touch controls press actions that it has", async (listing) => {
  const { actions, touch } = await listing.cartridge();
  const { deck } = (await play(listing.id, 'touch')).play;
  const pressed = [...deck.buttons.map(({ id }) => id), touch.tapAction].filter(Boolean);
  expect(actions.map(({ id }) => id)).toEqual(expect.arrayContaining(pressed));
});

test('the paddle stays put as a finger lands, and turns at once after overshooting a wall', async () => {
  const game = await play('bricks', 'touch');
  const { paddle, config } = game.play.stage.state as BricksState;
  const start = paddle.x;
  game.finger('down', 10);
  expect(paddle.x).toBeCloseTo(start);
  game.finger('move', 900);
  const atTheWall = paddle.x;
  game.finger('move', 845);
  expect(atTheWall - paddle.x).toBeCloseTo(config.width / 4, 0);
});

test('the hero turns at once after a finger has overshot the edge', async () => {
  const game = await play('last-stand', 'touch');
  const [hero] = (game.play.stage.state as LastStandState).heroes;
  game.finger('down', 0, 0);
  game.finger('move', 0, -2000);
  game.wait(0.5);
  const atTheTop = hero.y;
  game.finger('move', 0, -1900);
  expect(hero.y - atTheTop).toBeCloseTo(100, -1);
});
