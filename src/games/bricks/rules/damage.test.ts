import { describe, expect, test } from 'vitest';
import { rowsOf, scene } from './scene.fixture.ts';
import { bricksOf, strengthShown } from './wall.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

describe('plain bricks', () => {
  test('take as many hits as their strength, look like what is left, and score 1 a hit', () => {
    const game = scene(`
      1.3
      ..^
      ..4`);
    const looks = (['brick-hit', 'brick-hit', 'brick-break'] as const).map((event) => {
      game.until(event);
      return [game.picture()[0], game.state.score];
    });
    expect(looks).toEqual([
      ['1.2', 1],
      ['1.1', 2],
      ['1..', 3],
    ]);
  });

  test('a white brick turns the ball, unharmed, and scores nothing', () => {
    const game = scene(`
      1.4
      ..^`);
    game.until('brick-clang');
    expect([game.picture()[0], game.state.score, game.ball.dy]).toEqual(['1.4', 0, 1]);
  });
});

describe('an exploding brick', () => {
  test('destroys its eight neighbours, white ones too, each scoring its remaining strength', () => {
    const game = scene(`
      11111
      14321
      12531
      11.41
      ..^..`);
    game.until('explosion');
    expect(game.picture()).toEqual(
      rowsOf(`
      11111
      1...1
      1...1
      1...1
      .....`),
    );
    expect(game.state.score).toBe(5 + 3 + 2 + (2 + 1 + 3) + 1 + 5);
  });

  test('sets off exploding neighbours, one depth after another', () => {
    const game = scene(`
      ...51.1
      ..5....
      55.....
      ^......`);
    game.until('explosion');
    expect(game.picture()[0]).toBe('......1');
    expect(game.all('explosion').map((event) => event.depth)).toEqual([0, 1, 2, 3]);
    expect(game.all('brick-break').at(-1)).toMatchObject({ kind: '1', cause: 'blast', depth: 4, streak: 5 });
  });

  test('scores only what is left of a damaged neighbour', () => {
    const game = scene(`
      35.1
      ^...
      ....
      .^..`);
    game.until('explosion');
    expect(game.all('brick-break').map((event) => event.points)).toEqual([1, 2]);
  });
});

describe('a rainbow brick', () => {
  test('cycles through the three strengths until it is hit', () => {
    const game = scene('6', { rainbow_interval: 0.5 });
    const [brick] = bricksOf(game.state.wall);
    const shown = [1, 2, 3, 4].map(() => strengthShown(game.wait(0.5).state, brick));
    expect(shown.slice(0, 3).sort()).toEqual([1, 2, 3]);
    expect(shown[3]).toBe(shown[0]);
  });

  test('scores 1 at its first hit, which fixes it as any of the three at full strength', () => {
    const fixed = SEEDS.map((seed) => {
      const game = scene('6 ^', {}, seed);
      game.until('brick-hit');
      const [brick] = bricksOf(game.state.wall);
      expect(game.state.score).toBe(1);
      expect(strengthShown(game.wait(0.5).state, brick)).toBe(Number(brick.kind));
      return brick.kind;
    });
    expect(new Set(fixed)).toEqual(new Set(['1', '2', '3']));
  });

  test('destroyed outright, scores the strength that it shows', () => {
    const scores = [0, 24, 48].map((ticks) => {
      const game = scene('6.1 ^..').give('T');
      const [brick] = bricksOf(game.state.wall);
      game.state.ticks = ticks;
      const { points } = game.until('brick-break');
      expect(points).toBe(strengthShown(game.state, brick));
      return points;
    });
    expect(scores.sort()).toEqual([1, 2, 3]);
  });
});
