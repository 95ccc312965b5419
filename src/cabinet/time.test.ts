import { expect, test } from 'vitest';
import { Arcade } from './arcade.fixture.ts';
import { FrameTimer, TickClock } from './clock.ts';

const SETUP = { mode: 'classic', version: 1, seed: 7, options: {} };

async function launched() {
  const arcade = await Arcade.open();
  await arcade.cabinet.play('bricks', SETUP);
  arcade.tap('Space');
  return arcade;
}

test('a run goes the same at 30, 60 and 144 frames a second, however many keys come', async () => {
  const states = [];
  for (const hertz of [30, 60, 144]) {
    const arcade = await launched();
    arcade.wait(3, hertz);
    for (let press = 0; press < hertz; press++) arcade.tap('KeyZ');
    // Half a tick more, so that no rate ends on the very edge of one.
    arcade.wait(1 / 120, 120);
    states.push(arcade.play.stage.state);
  }
  expect(states[0]).toMatchObject({ ticks: 180 });
  expect(states[1]).toEqual(states[0]);
  expect(states[2]).toEqual(states[0]);
});

test('a slow frame is made up, and a stall is not', () => {
  const timer = new FrameTimer();
  const clock = new TickClock();
  const ticksAt = (nowMs: number) => clock.advance(timer.measure(nowMs));
  expect([1000, 1105, 9000].map(ticksAt)).toEqual([0, 6, 1]);
});

test('nothing ages in a pause, and no time is made up after it', async () => {
  const arcade = await launched();
  arcade.wait(2);
  arcade.tap('KeyP');
  const before = structuredClone({ state: arcade.play.stage.state, seconds: arcade.play.stage.seconds });
  arcade.wait(60);
  expect(arcade.cabinet.isMoving).toBe(false);
  arcade.tap('KeyP');
  arcade.wait(0);
  expect(arcade.display.dialog).toBeUndefined();
  expect(arcade.play.stage).toMatchObject(before);
});

test('half speed gives half the ticks, and makes the run unranked', async () => {
  const arcade = await launched();
  await arcade.cabinet.visit('bricks/play/pause/settings');
  const speed = arcade.display.dialog?.blocks.find(
    (block) => block.kind === 'slider' && block.id === 'speed',
  );
  if (speed?.kind === 'slider') speed.set(50);
  arcade.tap('Escape', 'Escape');
  expect(arcade.play.isUnranked).toBe(false);
  arcade.wait(2 + 1 / 60);
  expect(arcade.play.stage.state).toMatchObject({ ticks: 60 });
  expect(arcade.play.isUnranked).toBe(true);
});
