// The controller on the real cabinet, for what the end-to-end tests leave out.
import { expect, test } from 'vitest';
import { Arcade } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { files } from './files/index.ts';
import { lolo } from './rules/game.ts';
import type { LoloState } from './rules/state.ts';
import type { Scene } from './scene.ts';

async function play(request: object, isTouched = false) {
  const arcade = await Arcade.open(undefined, { isTouched: () => isTouched });
  await arcade.cabinet.play('lolo', resolveSetup(lolo, { seed: 1, ...request }));
  await arcade.settle();
  arcade.wait(0.1);
  return Object.assign(arcade, {
    state: () => arcade.play.stage.state as LoloState,
    scene: () => arcade.play.stage.scene as Scene,
  });
}

function playGrid(...rows: string[]) {
  const grid = rows.map((row) => [...row].map((type) => [Number(type), 1]));
  const text = JSON.stringify({ mode: 'regular', types: 4, starting_grid: grid });
  return play({ content: files.read([{ name: 'game.json', text }]).content });
}

test('a finger looks while it is down, joins as it lifts, and can slide off', async () => {
  const game = await playGrid('111', '234');
  const touch = (phase: 'down' | 'move' | 'up', x: number) =>
    game.cabinet.point({ x, y: 0.5, phase, finger: { x: 0, y: 0 } });
  touch('down', 1.5);
  expect([game.scene().cursor, game.state().moves]).toEqual([{ row: 0, col: 1 }, 0]);
  touch('move', -1);
  touch('up', -1);
  expect(game.state().moves).toBe(0);
  touch('down', 2.5);
  touch('up', 2.5);
  expect([game.scene().cursor, game.state().moves]).toEqual([null, 1]);
});

test('the cursor begins on a group for keys, and nowhere for a finger', async () => {
  expect((await play({ mode: 'regular' })).scene().cursor).not.toBeNull();
  expect((await play({ mode: 'regular' }, true)).scene().cursor).toBeNull();
});

test('a cursor that is out of sight comes back before anything is joined', async () => {
  const game = await playGrid('111', '234');
  game.cabinet.point({ x: 9, y: 9, phase: 'move' });
  game.tap('Space');
  expect([game.scene().cursor, game.state().moves]).toEqual([{ row: 0, col: 0 }, 0]);
});

test('a stuck player chooses between lightning and finishing', async () => {
  const game = await playGrid('12', '34');
  await game.press('Use lightning');
  expect([game.display.dialog, game.scene().isArmed]).toEqual([undefined, true]);
  game.tap('KeyL');
  await game.press('Finish');
  game.wait(0.1);
  expect(game.state().ending).toBe('finished');
});

test('a hint points at a join, and makes the run unranked', async () => {
  const game = await play({ mode: 'regular' });
  game.tap('KeyH');
  expect([game.scene().hint, game.play.isUnranked]).toEqual([game.scene().cursor, true]);
  game.tap('Space');
  expect([game.scene().hint, game.state().moves]).toEqual([null, 1]);
});

test('undo brings back the very board, and stays unranked in the save', async () => {
  const game = await play({ mode: 'regular' });
  game.tap('Space');
  const before = structuredClone(game.state());
  game.tap('KeyH', 'Space', 'KeyU');
  expect(game.state()).toEqual(before);
  await game.press('Arcade');
  await game.press('Continue');
  expect([game.state(), game.play.isUnranked]).toEqual([before, true]);
});

test('the bot answers in a duel after a moment, and undo takes both moves back', async () => {
  const game = await play({ mode: 'duel' });
  game.tap('Space', 'KeyH', 'Space');
  expect([game.state().moves, game.play.isUnranked]).toEqual([1, false]);
  game.wait(1);
  expect(game.state()).toMatchObject({ moves: 2, turn: 0 });
  game.tap('KeyU');
  game.wait(2);
  expect(game.state()).toMatchObject({ moves: 0, turn: 0 });
});

test('two people take turns at one cursor', async () => {
  const game = await play({ mode: 'duel', options: { rival: 0 } });
  game.tap('Space');
  game.wait(2);
  expect(game.play.narration).toContain('Player 2 to move');
  game.tap('KeyH', 'Space');
  expect(game.state().players.map(({ joins }) => joins)).toEqual([1, 1]);

  while (!game.state().ending) game.tap('KeyH', 'Space');
  game.wait(2);
  await game.press('Not now');
  const [first = 0, second = 0] = game.state().players.map(({ score }) => score);
  expect(game.display.dialog?.title).toBe(`Player ${first > second ? 1 : 2} Won!`);
  expect(game.text).toContain(`${Math.max(first, second)} to ${Math.min(first, second)}`);
});

test('a won puzzle leads to the next, which is remembered', async () => {
  const game = await play({ mode: 'objective' });
  while (!game.state().ending) game.tap('KeyH', 'Space');
  game.wait(3);
  await game.press('Not now');
  await game.press('Next Puzzle');
  expect(game.state().puzzle).toBe(2);
  expect(game.cabinet.settings.options).toEqual({ 'lolo/objective': { puzzle: 2 } });
});

test('a lost puzzle goes on no board', async () => {
  const text = '{"mode": "objective", "objectives": [[1, 49]], "limit": 1}';
  const game = await play({ mode: 'objective', content: files.read([{ name: 'game.json', text }]).content });
  game.tap('Space');
  game.wait(3);
  expect([game.display.dialog?.title, game.table]).toEqual(['Game Over', []]);
});

test('losing the focus puts no window over a puzzle', async () => {
  const game = await play({ mode: 'regular' });
  game.cabinet.pause();
  expect(game.display.dialog).toBeUndefined();
});
