import { describe, expect, test } from 'vitest';
import { PAINT_KINDS } from './brick-kinds.ts';
import { bricks } from './game.ts';
import { faultsIn } from './invariants.fixture.ts';
import type { Scene } from './scene.fixture.ts';
import { brickAt, setOf, strike } from './stage.fixture.ts';

const corner = (game: Scene, columns = 1) =>
  game
    .picture()
    .map((row) => row.slice(0, columns))
    .join(' ');

function looksUnderHits(kind: string, hits: number) {
  const game = setOf(kind);
  const brick = brickAt(game, 0, 0);
  return Array.from({ length: hits }, () => corner(strike(game, brick))).join('');
}

test.each([...PAINT_KINDS, ...'FGHIJKax'])('%s takes one hit', (kind) => {
  expect(looksUnderHits(kind, 1)).toBe('.');
});

test('armour looks like the hits that it has left', () => {
  expect([looksUnderHits('b', 2), looksUnderHits('c', 3)]).toEqual(['a.', 'ba.']);
});

test('an invisible brick is hidden from programs until a hit makes it thick armour', () => {
  expect(looksUnderHits('v', 4)).toBe('cba.');
  const game = setOf('v');
  expect(bricks.publish(game.state).wall.rows[1]).toBe('.............k');
  strike(game, brickAt(game, 0, 0));
  expect(bricks.publish(game.state).wall.rows[1]).toBe('c............k');
  expect(game.all('brick-reveal')).toMatchObject([{ kind: 'c' }]);
});

describe('a healer', () => {
  test('regains a hit every 4 seconds from the first launch, up to three', () => {
    const game = setOf('xyz').wait(10);
    expect(corner(game.startClocks().wait(3.9), 3)).toBe('xyz');
    expect(corner(game.wait(0.1), 3)).toBe('yzz');
    expect(corner(game.wait(20), 3)).toBe('zzz');
    expect(game.all('brick-heal')).toHaveLength(3);
  });

  test('waits afresh after each hit', () => {
    const game = setOf('z');
    const brick = brickAt(game, 0, 0);
    strike(strike(game, brick).wait(3), brick);
    expect([corner(game.wait(3.9)), corner(game.wait(0.1))]).toEqual(['x', 'y']);
  });
});

test('dynamite takes its neighbours and chains, but spares walls', () => {
  const game = setOf('c#@Ed E**vd');
  expect(corner(strike(game, brickAt(game, 1, 1)), 5)).toBe('.#@Ed E...d');
});

describe('a seed', () => {
  test('sprouts in the empty cells around it, but for the one that the ball is in', () => {
    const game = setOf('#.. .!. ...');
    strike(game, brickAt(game, 1, 1));
    expect(corner(game, 3).replace(/[F-K]/g, 'o')).toBe('#oo o.o o.o');
    expect(game.all('brick-grow')).toHaveLength(6);
    expect(faultsIn(game.state)).toEqual([]);
  });

  test('sprouts nowhere outside the grid', () => {
    const game = setOf(`! ${'. '.repeat(16)} !`);
    strike(strike(game, brickAt(game, 0, 0)), brickAt(game, 17, 0));
    expect([...new Set(game.all('brick-grow').map(({ box }) => box.y))]).toEqual([1, 2, 17, 18]);
    expect(game.all('brick-grow').every(({ box }) => box.x >= 1)).toBe(true);
  });

  test('that a blast takes sprouts once the blast is over', () => {
    const game = setOf('!*');
    strike(game, brickAt(game, 0, 1));
    expect(corner(game, 2)).toMatch(/^\.[F-K]$/);
  });
});

test.each([
  ['#', '#', '.'],
  ['@', '@', '.'],
  ['E', 'E', 'E'],
])('the wall %s is %s after a plain hit, and %s after a Thru Ball', (kind, plain, thru) => {
  expect(looksUnderHits(kind, 1)).toBe(plain);
  const game = setOf(kind).give('T');
  expect(corner(strike(game, brickAt(game, 0, 0)))).toBe(thru);
  expect(game.all('brick-clang')).toHaveLength(kind === 'E' ? 1 : 0);
});

test('a wild wall sends the ball back at a random angle', () => {
  const angles = [1, 2, 3, 4, 5].map((seed) => {
    const game = setOf('.@', '.', seed);
    const ball = game.throwBall(8.5, 3);
    game.until('scatter');
    expect(ball.dy).toBeGreaterThan(0);
    return ball.dx;
  });
  expect(new Set(angles).size).toBe(5);
});
