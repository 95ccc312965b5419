import { describe, expect, test } from 'vitest';
import { Scene, scene } from './scene.fixture.ts';

const weightsOf = ({ state }) => Object.fromEntries(state.spawn);
const PLAIN = { 1: 20, 2: 20, 3: 20 };
const UP_TO_FOUR = { 1: 4096, 2: 2048, 3: 1024, 4: 512 };

test.each([
  ['regular', 6, 3, PLAIN, 0],
  ['make13', 6, 2, UP_TO_FOUR, 4],
  ['lucky7', 6, 3, { 1: 128, 2: 64, 3: 32, 4: 16 }, 0],
  ['unlimited', 8, 3, { ...PLAIN, 4: 20 }, 1],
])('%s starts with its own board, spawn table and score', (mode, side, minGroup, weights, score) => {
  const game = new Scene({ mode });
  expect(game.state.grid.map(({ length }) => length)).toEqual(Array(side).fill(side));
  expect(game.state).toMatchObject({ minGroup, players: [{ score, lightning: 1 }] });
  expect(weightsOf(game)).toEqual(weights);
});

describe('Regular', () => {
  test('a join keeps the type, sums the values and scores the number of tiles', () => {
    const game = scene('b40 b8 b a').join(0, 2);
    game.expectBoard('. . b49 a');
    expect([game.score, weightsOf(game)]).toEqual([3, PLAIN]);
  });

  test.each(['b40 b9 b', 'b49 b49 b49'])('%s makes a max tile, which spawns from then on', (row) => {
    const game = scene(row).join(0, 0);
    game.expectBoard('* . .');
    expect(game.score).toBe(3);
    expect(weightsOf(game.strike(0, 0))).toEqual({ ...PLAIN, max: 2 });
    expect(weightsOf(scene(row))).toEqual(PLAIN);
  });

  test('a second max tile adds nothing to the spawn table', () => {
    expect(scene('b48 b b *').join(0, 0).state.spawn).toHaveLength(4);
  });

  test('max tiles join only each other, score 100 each, and explode', () => {
    const game = scene('* * * * a49').join(0, 1);
    game.expectBoard('. . . . a49');
    expect(game.score).toBe(400);
  });

  test('a given grid spawns max tiles if it holds one', () => {
    expect(weightsOf(scene('a * b'))).toEqual({ ...PLAIN, max: 2 });
  });
});

describe('Make 13', () => {
  const make13 = (row, starting_score) => scene(row, { mode: 'make13', starting_score });

  test('a join raises the chosen tile by 1, however large the group, and a lesser tile scores nothing', () => {
    const game = make13('2 2 2 2 4').join(0, 3);
    game.expectBoard('. . . 3 4');
    expect([game.score, weightsOf(game)]).toEqual([4, UP_TO_FOUR]);
  });

  test('a new highest value becomes the score and starts to spawn', () => {
    const game = make13('4 4').join(0, 0);
    expect([game.score, weightsOf(game)]).toEqual([5, { ...UP_TO_FOUR, 5: 256 }]);
  });

  test('a new highest value that spawns already keeps its one entry', () => {
    expect(make13('2 2').join(0, 0).state.spawn).toHaveLength(4);
  });

  test('a 7 does not explode', () => {
    make13('6 6 1').join(0, 1).expectBoard('. 7 1');
  });

  test('making 13 wins', () => {
    const game = make13('12 12').join(0, 0);
    expect(game.events.at(-1)).toEqual({ type: 'won', ending: 'made-13' });
    expect([game.score, game.state.outcome]).toEqual([13, 'won']);
  });

  test('a given grid spawns 1 to the greater of 4 and the score', () => {
    expect(weightsOf(make13('1 2'))).toEqual(UP_TO_FOUR);
    expect(weightsOf(make13('1 6'))).toEqual({ ...UP_TO_FOUR, 5: 256, 6: 128 });
    expect(weightsOf(make13('1 9', 5))).toEqual({ ...UP_TO_FOUR, 5: 256 });
  });
});

describe('Lucky 7', () => {
  test.each([
    [1, 10],
    [2, 20],
    [3, 30],
    [4, 40],
    [5, 50],
  ])('joining %is raises the tile by 1 and scores %i', (value, points) => {
    const game = scene(`${value} ${value} ${value} ${value}`, { mode: 'lucky7' }).join(0, 0);
    game.expectBoard(`${value + 1} . . .`);
    expect([game.score, game.state.spawn.length]).toEqual([points, 4]);
  });

  test('a new 7 scores 100, and explodes at once for 7 more', () => {
    const game = scene('6 6 6 5 4', { mode: 'lucky7' }).join(0, 2);
    game.expectBoard('. . . . 4');
    expect(game.score).toBe(107);
  });
});

describe('Unlimited', () => {
  test('a join sums with no cap, and the score is the largest value made', () => {
    const game = scene('b900 b90 b9 c c c d5000', { mode: 'unlimited' }).join(0, 0).join(0, 4);
    game.expectBoard('b999 . . . c3 . d5000');
    expect(game.score).toBe(999);
  });
});
