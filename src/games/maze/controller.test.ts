// Steering on the real cabinet: keys with and without releases, swipes and the mouse.
import { describe, expect, test } from 'vitest';
import { Arcade } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { maze } from './rules/game.ts';
import { TILE } from './rules/plans/plan.ts';
import type { MazeState } from './rules/state.ts';

const ROWS = ['#########', '####.####', '####.##E#', '#S......#', '#####abc#', '#########'];
const plan = { name: 'Test', look: 'halls', isDark: false, rows: ROWS };

async function play(reportsKeyReleases = true, plans = [plan]) {
  const arcade = await Arcade.open(undefined, { reportsKeyReleases: () => reportsKeyReleases });
  await arcade.cabinet.play('maze', resolveSetup(maze, { seed: 1, content: { plans } }));
  const state = arcade.play.stage.state as MazeState;
  const down = (key: string) => arcade.cabinet.keyDown(key, false);
  const tile = () => [state.student.x, state.student.y].map((place) => Math.floor(place / TILE));
  const touch = (phase: 'down' | 'move' | 'up', x: number, y: number) =>
    arcade.cabinet.point({ x: 0, y: 0, phase, finger: { x, y } });
  return Object.assign(arcade, { state, down, tile, touch });
}

describe('with key releases', () => {
  test('a turn pressed early is taken at the first opening, with the first key still down', async () => {
    const game = await play();
    game.down('ArrowRight');
    game.wait(0.1);
    game.down('ArrowUp');
    game.wait(1.5);
    expect(game.tile()).toEqual([4, 1]);
  });

  test('and also with the first key let go a moment before', async () => {
    const game = await play();
    game.down('KeyD');
    game.wait(0.2);
    game.cabinet.keyUp('KeyD');
    game.wait(0.05);
    game.down('KeyW');
    game.wait(1.5);
    expect(game.tile()).toEqual([4, 1]);
  });

  test('a student who has stood still does not run off at a key that leads into a wall', async () => {
    const game = await play();
    game.tap('KeyD');
    game.wait(0.5);
    game.down('KeyW');
    game.wait(1);
    expect(game.tile()).toEqual([1, 3]);
  });
});

describe('without key releases', () => {
  test('a press keeps the student going until a wall', async () => {
    const game = await play(false);
    game.down('ArrowRight');
    game.wait(3);
    expect(game.tile()).toEqual([7, 3]);
  });

  test('a turn waits for the first opening, and the old course is then forgotten', async () => {
    const game = await play(false);
    game.down('ArrowRight');
    game.wait(0.15);
    game.down('ArrowUp');
    game.wait(2);
    expect(game.tile()).toEqual([4, 1]);
  });

  test('the opposite key turns back, and Stop stops', async () => {
    const game = await play(false);
    game.down('ArrowRight');
    game.wait(1);
    game.down('ArrowLeft');
    game.wait(0.4);
    game.down('KeyX');
    game.wait(1);
    expect(game.tile()).toEqual([4, 3]);
  });

  test("the next floor's clock waits for a new press", async () => {
    const game = await play(false, [plan, plan]);
    game.down('ArrowRight');
    game.wait(1.1);
    game.down('ArrowUp');
    game.wait(6);
    expect(game.state).toMatchObject({ phase: 'waiting', floor: { number: 2 } });
  });
});

describe('by pointer', () => {
  test('one finger swipes right and then up, without lifting', async () => {
    const game = await play();
    game.touch('down', 100, 100);
    game.touch('move', 130, 104);
    game.wait(0.2);
    game.touch('move', 134, 70);
    game.touch('up', 134, 70);
    game.wait(2);
    expect(game.tile()).toEqual([4, 1]);
  });

  test('a tap stops', async () => {
    const game = await play();
    game.touch('down', 100, 100);
    game.touch('up', 140, 100);
    game.wait(0.4);
    game.touch('down', 50, 50);
    game.touch('up', 52, 51);
    game.wait(2);
    expect(game.tile()).toEqual([3, 3]);
  });

  test('a click on a wall leaves the student at rest before it', async () => {
    const game = await play();
    for (const phase of ['down', 'up'] as const) game.cabinet.point({ x: 8.5 * TILE, y: 3.5 * TILE, phase });
    game.wait(2);
    expect(game.state.student).toMatchObject({ x: 7.5 * TILE, y: 3.5 * TILE, isMoving: false });
  });

  test('a click sends the student there, round a corner', async () => {
    const game = await play();
    for (const phase of ['down', 'up'] as const) game.cabinet.point({ x: 4.5 * TILE, y: 1.5 * TILE, phase });
    game.wait(2);
    expect(game.tile()).toEqual([4, 1]);
  });
});
