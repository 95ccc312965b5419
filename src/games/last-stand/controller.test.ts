// The controller on the real cabinet: keys, latches, pads and the pointer.
import { describe, expect, test } from 'vitest';
import { Arcade } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { lastStand } from './rules/game.ts';
import type { LastStandState } from './rules/state.ts';

async function play(mode: string, reportsKeyReleases = true) {
  const arcade = await Arcade.open(undefined, { reportsKeyReleases: () => reportsKeyReleases });
  await arcade.cabinet.play('last-stand', resolveSetup(lastStand, { mode, seed: 1 }));
  const state = arcade.play.stage.state as LastStandState;

  /** How far each hero flies in that time, as [x, y]. */
  function flight(seconds: number) {
    const before = structuredClone(state.heroes);
    arcade.wait(seconds);
    return state.heroes.map(({ x, y }, player) =>
      [x - before[player].x, y - before[player].y].map(Math.round),
    );
  }
  const hold = (...keys: string[]) => keys.map((key) => arcade.cabinet.keyDown(key, false));
  const ways = (seconds: number) => flight(seconds).map((moved) => moved.map(Math.sign));
  return Object.assign(arcade, { state, flight, ways, hold });
}

describe('alone', () => {
  test.each([
    ['KeyD', 'KeyW'],
    ['ArrowRight', 'ArrowUp'],
    ['KeyD', 'ArrowUp'],
  ])('%s with %s flies up and to the right', async (...keys) => {
    const game = await play('classic');
    game.hold(...keys);
    expect(game.ways(0.2)).toEqual([[1, -1]]);
  });

  test('the hero flies to the mouse and rests there, until a key takes over', async () => {
    const game = await play('classic');
    game.cabinet.point({ x: 500, y: 200, phase: 'move' });
    game.wait(1.5);
    expect(game.state.heroes[0]).toMatchObject({
      x: expect.closeTo(500, -0.3),
      y: expect.closeTo(200, -0.3),
    });
    game.tap('KeyS');
    game.wait(0.2);
    expect(game.flight(0.2)).toEqual([[0, 0]]);
    expect(game.state.heroes[0].y).toBeGreaterThan(220);
  });

  test('a finger drags the hero from wherever it lands, and fires', async () => {
    const game = await play('classic');
    game.cabinet.point({ x: 1200, y: 800, phase: 'down', finger: { x: 0, y: 0 } });
    expect(game.flight(0.1)).toEqual([[0, 0]]);
    expect(game.state.bullets).toHaveLength(1);
    game.cabinet.point({ x: 1250, y: 700, phase: 'move', finger: { x: 0, y: 0 } });
    expect(game.flight(0.5)).toEqual([[50, -100]]);
  });

  test('the Bomb button drops a bomb', async () => {
    const game = await play('onslaught');
    while (game.state.robots.length === 0) game.wait(0.5);
    const { bombs } = game.state.heroes[0];
    await game.press('Bomb');
    game.wait(0.1);
    expect(game.state.heroes[0].bombs).toBe(bombs - 1);
  });
});

describe('without key releases', () => {
  test('one press keeps the hero flying and another keeps it firing, until the stop key ends the flight', async () => {
    const game = await play('classic', false);
    game.hold('KeyD', 'Space');
    game.wait(0.5);
    expect(game.ways(0.2)).toEqual([[1, 0]]);
    game.hold('KeyX');
    expect(game.ways(0.4)).toEqual([[0, 0]]);
    expect(game.state.heroes[0].ticksSinceFiring).toBeLessThan(20);
  });

  test('a new direction or a stop replaces the last, whichever set of keys it came from', async () => {
    const game = await play('classic', false);
    game.hold('KeyD');
    game.wait(0.2);
    game.hold('ArrowUp');
    expect(game.ways(0.2)).toEqual([[0, -1]]);
    game.hold('KeyX');
    expect(game.ways(0.2)).toEqual([[0, 0]]);
  });

  test("two players do not end each other's flight", async () => {
    const game = await play('coop', false);
    game.hold('KeyD', 'ArrowUp');
    game.wait(0.1);
    expect(game.ways(0.1)).toEqual([
      [1, 0],
      [0, -1],
    ]);
  });
});

describe('for two', () => {
  test('each has a half of the keyboard, and its keys are shown', async () => {
    const game = await play('coop');
    expect(game.play.hints.map(({ keys, label }) => `${keys} ${label}`)).toEqual([
      'WASD Fly',
      'Space Fire',
      'Arrows P2 Fly',
      'Enter P2 Fire',
      '/ P2 Bomb',
      'P Pause',
    ]);
    game.hold('KeyW', 'ArrowRight', 'Enter');
    expect(game.ways(0.2)).toEqual([
      [0, -1],
      [1, 0],
    ]);
    expect(new Set(game.state.bullets.map(({ player }) => player))).toEqual(new Set([1]));
  });

  test('each has a gamepad, whose stick steers by its tilt', async () => {
    const game = await play('coop');
    const port = await game.cabinet.openPadPort();
    const pads = [0, 1].map((id) => ({ id, make: 'xbox' }) as const);
    for (const pad of pads) port.plug(pad);
    const right = { x: 0, y: 0 };
    port.tilt(new Map(pads.map((pad) => [pad, { left: { x: 1 - pad.id / 2, y: 0 }, right }])));
    port.press(pads[1], 'south', false);
    const [[first], [second]] = game.flight(0.2);
    expect(first / second).toBeCloseTo(2, 1);
    expect(new Set(game.state.bullets.map(({ player }) => player))).toEqual(new Set([1]));
  });
});
