// What a player who needs things slower, or still, can ask for.
import { expect, test } from 'vitest';
import { CATALOGUE } from '../games/index.ts';
import { Arcade } from './arcade.fixture.ts';

async function change(arcade: Arcade, address: string, id: string, value: boolean | number) {
  await arcade.cabinet.visit(`${address}/settings`);
  await arcade.settle();
  const control = arcade.display.dialog.blocks.find((block) => 'id' in block && block.id === id);
  if (control.kind === 'toggle') control.set(Boolean(value));
  if (control.kind === 'slider') control.set(Number(value));
  arcade.tap('Escape');
}

async function atTheTitle(prefersReducedMotion: boolean) {
  const arcade = await Arcade.open(undefined, { prefersReducedMotion });
  await arcade.cabinet.visit('bricks');
  await arcade.settle();
  return arcade;
}

function isPreviewMoving(arcade: Arcade) {
  const { screen } = arcade.display;
  const preview = screen.kind === 'title' ? screen.preview : undefined;
  const before = preview.seconds;
  arcade.wait(0.1);
  return preview.seconds > before;
}

test('previews stand still when the player asks, or asks for reduced motion', async () => {
  const arcade = await atTheTitle(false);
  expect(isPreviewMoving(arcade)).toBe(true);
  arcade.cabinet.togglePreviews();
  expect(isPreviewMoving(arcade)).toBe(false);
  await change(arcade, 'bricks', 'previews', true);
  expect(isPreviewMoving(arcade)).toBe(true);
  await change(arcade, 'bricks', 'reducedMotion', true);
  expect(isPreviewMoving(arcade)).toBe(false);
});

test("previews follow the system's wish until the player starts them", async () => {
  const arcade = await atTheTitle(true);
  expect(isPreviewMoving(arcade)).toBe(false);
  arcade.cabinet.togglePreviews();
  expect(isPreviewMoving(arcade)).toBe(true);
  expect(arcade.cabinet.settings.reducedMotion).toBe(true);
});

test.for(CATALOGUE)('$name goes at half speed, unless it waits for turns', async ({ id, rules }) => {
  const arcade = await Arcade.open();
  await change(arcade, id, 'speed', 50);
  await arcade.cabinet.play(id);
  arcade.wait(2);
  const { clock } = await rules();
  expect(arcade.play.stage.seconds).toBeCloseTo(clock === 'ticks' ? 1 : 2, 1);
});

test('a message that has passed can be read again', async () => {
  const arcade = await atTheTitle(true);
  for (const text of ['First.', 'Second.']) arcade.cabinet.notify(text);
  arcade.wait(5);
  await arcade.press('Settings');
  await arcade.press('Messages');
  expect([arcade.notices, arcade.text]).toEqual(['', 'Second.\nFirst.']);
});

test.for(['stick', 'finger'])(
  'sensitivity sets how far a little of a %s moves the paddle',
  async (device) => {
    const places: number[] = [];
    for (const percent of [50, 100, 200]) {
      const arcade = await Arcade.open(undefined, { hasPads: true });
      await change(arcade, 'bricks', 'sensitivity', percent);
      await arcade.cabinet.play('bricks');
      arcade.wait(0.1);
      const pads = await arcade.cabinet.openPadPort();
      const sticks = { left: { x: 0.5, y: 0 }, right: { x: 0, y: 0 } };
      if (device === 'stick') pads.tilt(new Map([[{ id: 0, make: 'xbox' }, sticks]]));
      else {
        arcade.cabinet.point({ x: 0, y: 0, phase: 'down', finger: { x: 100, y: 0 } });
        arcade.cabinet.point({ x: 1, y: 0, phase: 'move', finger: { x: 120, y: 0 } });
      }
      arcade.wait(0.3);
      places.push(JSON.parse(JSON.stringify(arcade.play.stage.state)).paddle.x);
    }
    expect(places[0]).toBeLessThan(places[1]);
    expect(places[1]).toBeLessThan(places[2]);
  },
);
