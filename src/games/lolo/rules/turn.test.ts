import { expect, test } from 'vitest';
import { gridOf } from './drawing.ts';
import { groupAt, isStuck } from './groups.ts';
import { IDLE } from './input.ts';
import { Scene, scene } from './scene.fixture.ts';

/** With only type 1 spawning, nothing fresh can join these. */
const STUCK = `
  b c b
  c b c`;

test('a group is reached by steps up, down, left and right, whatever the values, and never around an edge', () => {
  const grid = gridOf(`
    a a9 b a
    b a  b b
    a b  a b`);
  const places = (row, col) => groupAt(grid, row, col).map((each) => `${each.row},${each.col}`);
  expect(places(0, 0)).toEqual(['0,0', '0,1', '1,1']);
  expect(places(0, 3)).toEqual(['0,3']);
  expect([places(3, 0), places(0, -1)]).toEqual([[], []]);
});

test('a group one short is refused, is no move, and leaves even the generator alone', () => {
  const game = scene('a a a b', { min_group: 4 });
  game.expectRefusal('small-group', () => game.join(0, 1));
  expect(game.event('invalid').group).toHaveLength(3);
  expect(scene('a a a a', { min_group: 4 }).join(0, 1).state.moves).toBe(1);
});

test('a move off the board, or with no action, is refused', () => {
  const game = scene('a a a');
  game.expectRefusal('off-board', () => game.join(0, 3));
  game.expectRefusal('off-board', () => game.strike(1, 0));
  game.expectRefusal('no-action', () => game.play(IDLE));
});

test('the chosen tile absorbs its group, then falls with the survivors, and fresh tiles fill the top', () => {
  const game = scene(`
    b2 c  b
    a  a4 c
    c3 a  b
    b  a  c`).join(1, 1);
  game.expectBoard(`
    .  .  b
    b2 .  c
    c3 c  b
    b  a7 c`);
  expect(game.event('join')).toMatchObject({ row: 1, col: 1, made: [1, 7], points: 4, player: 0 });
  expect(game.event('fall').fresh).toMatchObject([
    { col: 0, from: -1, to: 0 },
    { col: 1, from: -1, to: 1 },
    { col: 1, from: -2, to: 0 },
  ]);
});

test('a blast takes the block around where the tile landed, fresh tiles too, and never chains', () => {
  const game = scene(`
    a * b c
    b * c b
    c * a c
    * a * a
    * b * b`).join(0, 1);
  expect(game.eventTypes).toEqual(['join', 'fall', 'explosion', 'fall']);
  expect(game.event('explosion')).toMatchObject({ row: 2, col: 1, destroyed: { length: 9 } });
  game.expectBoard(`
    . . . c
    . . . b
    . . . c
    a . b a
    * b * b`);
  expect(game.score).toBe(300);
});

test('a blast in a corner stays on the board', () => {
  scene(`
    a b c
    b c a
    * * *`)
    .join(2, 0)
    .expectBoard(`
    . . .
    . . c
    a . a`);
});

test('groups that a fall brings together never join by themselves', () => {
  const game = scene(`
    c b c
    b a b
    a a a`).join(2, 0);
  game.expectBoard(`
    c  . .
    b  . c
    a4 b b`);
  game.strike(2, 0).expectBoard(`
    . . .
    c . c
    b b b`);
  expect(game.score).toBe(4);
});

test.each([
  [[1, 2], 2],
  [[16, 1], 9],
  [[6, 6], 12],
  [[16, 16], 256],
])('a dealt board of %j with 13 types always has a group of %i', (size, min_group) => {
  for (let seed = 0; seed < 20; seed++) {
    const { state } = new Scene({ seed, content: { mode: 'regular', size, min_group, types: 13 } });
    expect([state.stuck, isStuck(state.grid, min_group)]).toEqual([false, false]);
  }
});

test('lightning removes one tile, scores nothing, is no move, and is spent', () => {
  const game = scene('b a\n* a\nc a', { starting_score: 9 });
  const { spawn } = game.state;
  game.strike(1, 0).expectBoard('. a\nb a\nc a');
  expect(game.state).toMatchObject({ spawn, moves: 0, players: [{ score: 9, lightning: 0 }] });
  game.expectRefusal('no-lightning', () => game.strike(0, 0));
});

test('every twentieth join earns lightning', () => {
  const game = scene('a a a', { mode: 'unlimited', types: 1 });
  const earning = [];
  for (let join = 1; join <= 45; join++) if (game.join(0, 0).event('lightning-gained')) earning.push(join);
  expect(earning).toEqual([20, 40]);
  expect(game.state.players[0].lightning).toBe(3);
});

test('a stuck board with lightning waits for the player, who may finish', () => {
  const game = scene('b b b\nc d c', { types: 1 }).join(0, 1);
  expect(game.eventTypes.at(-1)).toBe('stuck');
  expect(game.state).toMatchObject({ stuck: true, outcome: 'unfinished' });
  expect(game.finish().events).toEqual([{ type: 'lost', ending: 'finished' }]);
});

test('lightning can free a stuck board, and then there is no finishing', () => {
  const game = scene('c b c\nb c b', { types: 1 }).strike(1, 1);
  expect(game.state).toMatchObject({ stuck: false, outcome: 'unfinished' });
  game.expectRefusal('not-stuck', () => game.finish());
});

test('a stuck board without lightning ends the game', () => {
  const game = scene(STUCK, { types: 1 });
  expect(game.state).toMatchObject({ stuck: true, outcome: 'unfinished' });
  expect(game.strike(0, 0).state).toMatchObject({ outcome: 'lost', ending: 'stuck' });
});

test('lightning earned by the join that sticks the board keeps the game going', () => {
  const game = scene('b b b\nc d c', { types: 1 });
  Object.assign(game.state.players[0], { lightning: 0, joins: 19 });
  expect(game.join(0, 1).eventTypes.slice(-2)).toEqual(['lightning-gained', 'stuck']);
});
