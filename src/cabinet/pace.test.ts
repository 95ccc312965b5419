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
