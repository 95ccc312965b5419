import { expect, test } from 'vitest';
import { resolveSetup } from '../engine/setup.ts';
import { CATALOGUE } from '../games/index.ts';
import { Arcade } from './arcade.fixture.ts';
import { FrameTimer, TickClock } from './clock.ts';
import { Session } from './session.ts';

const GAMES = await Promise.all(CATALOGUE.map(({ rules }) => rules()));
const REAL_TIME = GAMES.filter(({ clock }) => clock === 'ticks').map(({ id }) => id);

async function begun(id: string) {
  const arcade = await Arcade.open();
  await arcade.cabinet.play(
    id,
    resolveSetup(
      GAMES.find((game) => game.id === id),
      { seed: 7 },
    ),
  );
  return arcade;
}

async function launched(id: string) {
  const arcade = await begun(id);
  arcade.tap('Space', 'KeyD');
  return arcade;
}

function ticksOf({ play: { stage } }: Arcade) {
  return stage instanceof Session ? stage.run.ticks : undefined;
}

test.each(REAL_TIME)(
  '%s goes the same at 30, 60 and 144 frames a second, however many keys come',
  async (id) => {
    const states = [];
    for (const hertz of [30, 60, 144]) {
      const arcade = await launched(id);
      arcade.wait(3, hertz);
      for (let press = 0; press < hertz; press++) arcade.tap('KeyZ');
      // Half a tick more, so that no rate ends on the very edge of one.
      arcade.wait(1 / 120, 120);
      expect(ticksOf(arcade)).toBe(180);
      states.push(arcade.play.stage.state);
    }
    expect(states[1]).toEqual(states[0]);
    expect(states[2]).toEqual(states[0]);
  },
);

test('a slow frame is made up, and a stall is not', () => {
  const timer = new FrameTimer();
  const clock = new TickClock();
  const ticksAt = (nowMs: number) => clock.advance(timer.measure(nowMs));
  expect([1000, 1105, 9000].map(ticksAt)).toEqual([0, 6, 1]);
});

test.each(GAMES.map(({ id }) => id))(
  'in %s nothing ages in a pause, and no time is made up after it',
  async (id) => {
    const arcade = await launched(id);
    arcade.wait(2);
    arcade.tap('KeyP');
    const before = structuredClone({ state: arcade.play.stage.state, seconds: arcade.play.stage.seconds });
    arcade.wait(60);
    expect(arcade.cabinet.isMoving).toBe(false);
    arcade.tap('KeyP');
    arcade.wait(0);
    expect(arcade.display.dialog).toBeUndefined();
    expect(arcade.play.stage).toMatchObject(before);
  },
);

test.each(REAL_TIME)(
  'in %s a key held when the focus was lost is let go, and the briefest tap counts',
  async (id) => {
    const [held, tapped, idle] = [await begun(id), await begun(id), await begun(id)];
    held.cabinet.keyDown('KeyD', false);
    held.cabinet.pause();
    await held.press('Continue');
    for (const arcade of [held, tapped, idle]) arcade.wait(4);
    tapped.tap('KeyD');
    for (const arcade of [held, tapped, idle]) arcade.wait(1);
    expect(held.play.stage.state).toEqual(idle.play.stage.state);
    expect(tapped.play.stage.state).not.toEqual(idle.play.stage.state);
  },
);

test('half speed gives half the ticks, and makes the run unranked', async () => {
  const arcade = await launched('bricks');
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
