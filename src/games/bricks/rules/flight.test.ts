import { describe, expect, test } from 'vitest';
import { ballSpeed, DOWN, MAX_SIDEWAYS, UP } from './ball.ts';
import { rowsOf, scene } from './scene.fixture.ts';

/** One brick in the top left corner keeps the level going, and leaves the rest of the board free. */
const OPEN_BOARD = '1.............';

describe('the board', () => {
  test('is 72 by 24 cells, with the paddle centred on row 22 and a ball waiting on it', () => {
    const { state, paddleX, ball } = scene(OPEN_BOARD);
    expect([state.config.width, state.config.height]).toEqual([72, 24]);
    expect([paddleX, state.paddle.y, state.paddle.width]).toEqual([36, 22, 11]);
    expect(ball.grip).not.toBeNull();
  });

  test('a ball looks as fast going up as going across, because a row is two columns long', () => {
    const game = scene(OPEN_BOARD, { ball_speed: 30 });
    const ball = game.throwBall(30, 18, 0.6);
    game.wait(0.5);
    expect(ball.x - 30).toBeCloseTo(9);
    expect(18 - ball.y).toBeCloseTo(6);
  });
});

describe('the paddle', () => {
  test('a held key moves it 15 times paddle_speed columns a second, and a lesser move in proportion', () => {
    expect(scene(OPEN_BOARD).wait(0.25, { move: 8 }).paddleX).toBe(36 + 15);
    expect(scene(OPEN_BOARD).wait(0.25, { move: -4 }).paddleX).toBe(36 - 7.5);
  });

  test('stops at the walls', () => {
    expect(scene(OPEN_BOARD).wait(2, { move: -8 }).state.paddle.x).toBe(1);
    expect(scene(OPEN_BOARD).wait(2, { move: 8 }).state.paddle.x).toBe(60);
  });

  test('chases the pointer at three times the key speed, and stops on it', () => {
    const game = scene(OPEN_BOARD);
    expect(game.tick({ aim: 1, x: 201 }).paddleX).toBe(39);
    expect(game.wait(1, { aim: 1, x: 201 }).paddleX).toBe(50.25);
  });

  test('carries a waiting ball until it is launched', () => {
    const game = scene(OPEN_BOARD);
    const { x, y } = game.ball;
    game.tick({ move: 8 }, 5);
    expect([game.ball.x, game.ball.y]).toEqual([expect.closeTo(x + 5), y]);
    game.tick({ launch: 1 });
    expect(game.ball.y).toBeLessThan(y);
    expect(game.state.phase).toBe('playing');
  });
});

describe('bouncing', () => {
  function headingOffPaddle(x: number) {
    const game = scene(OPEN_BOARD);
    const ball = game.throwBall(x, 20, 0, DOWN);
    game.until('paddle-bounce');
    expect(ball.dy).toBeLessThan(0);
    return ball.dx;
  }

  test('the further from the middle of the paddle, the wider the angle, but never near level', () => {
    const headings = [30, 33, 36, 39, 42].map(headingOffPaddle);
    expect(headings.map(Math.sign)).toEqual([-1, -1, 0, 1, 1]);
    expect(headings[4]).toBeCloseTo(2 * headings[3]);
    expect(headings[4]).toBeLessThanOrEqual(MAX_SIDEWAYS);
  });

  test('a paddle that slides into a falling ball saves it', () => {
    const game = scene(OPEN_BOARD);
    const ball = game.throwBall(43, 22.1, 0, DOWN);
    game.tick({ move: 8 });
    expect(ball.dy).toBeLessThan(0);
  });

  test('each return is a little faster, up to a limit, and a new ball starts afresh', () => {
    const game = scene(OPEN_BOARD, { ball_speed: 60, ball_speedup: 0.25 });
    game.throwBall(36, 20, 0, DOWN);
    const speeds = [1, 2, 3].map(() => game.until('paddle-bounce') && ballSpeed(game.state));
    expect(speeds).toEqual([1.25, 1.4, 1.4]);
    game.until('life-lost', { move: 8 });
    expect(ballSpeed(game.state)).toBe(1);
  });

  // In these, the middle brick covers x 33 to 38 and y 3 to 4, and the ball reaches it from the lower left.
  const LONE = `
    ...
    .3.`;
  const PAIR = `
    ...
    33.`;

  function signsAfterMeeting(picture: string, x: number, y: number) {
    const game = scene(picture);
    const ball = game.throwBall(x - 3, y + 2, 0.6, UP);
    game.until('brick-hit');
    return [Math.sign(ball.dx), Math.sign(ball.dy)];
  }

  test("a brick's face reverses one direction", () => {
    expect(signsAfterMeeting(LONE, 35, 4.3125)).toEqual([1, 1]);
    expect(signsAfterMeeting(LONE, 32.375, 3.5)).toEqual([-1, -1]);
  });

  test("a brick's corner reverses both", () => {
    expect(signsAfterMeeting(LONE, 32.375, 4.3125)).toEqual([-1, 1]);
    expect(signsAfterMeeting(LONE, 32.5, 4.3125)).toEqual([-1, 1]);
  });

  test.each([32.375, 32.5, 33, 33.625])('a seam is a flat face, met at %d', (x) => {
    expect(signsAfterMeeting(PAIR, x, 4.3125)).toEqual([1, 1]);
  });

  test('a seam between rows is a flat face too', () => {
    const stack = `
      ...
      .3.
      .3.`;
    expect(signsAfterMeeting(stack, 32.375, 4.3125)).toEqual([-1, -1]);
  });

  test('a ball on a seam damages only the brick that it is more under', () => {
    const game = scene(PAIR);
    game.throwBall(33.1, 6);
    game.until('brick-hit');
    expect(game.picture()).toEqual(rowsOf('... 32.'));
  });

  test("the board's corner reverses both", () => {
    const game = scene(OPEN_BOARD);
    const ball = game.throwBall(70.375 - 3, 1.3125 + 2, 0.6);
    game.until('wall-bounce');
    expect([ball.dx, ball.dy]).toEqual([-0.6, expect.closeTo(0.8)]);
  });

  test('at the highest speed a ball still meets the first brick in its way', () => {
    const game = scene(
      `
      .3.
      .4.
      ...
      .^.`,
      { ball_speed: 300, fast_ball_multiplier: 5 },
    );
    game.give('F').tick();
    expect(game.all('brick-clang')).toHaveLength(1);
    expect(game.state.score).toBe(0);
  });
});

describe('a ball in a loop', () => {
  const TRAP = `
    1.4
    ..^
    ..4`;

  test('is deflected after 10 s without paddle or damage, and gets out', () => {
    const game = scene(TRAP);
    game.tick({}, 599);
    expect([game.all('deflect').length, game.ball.dx]).toEqual([0, 0]);
    game.tick();
    expect(game.all('deflect')).toHaveLength(1);
    game.wait(1);
    expect(Math.abs(game.ball.x - 40.5)).toBeGreaterThan(3);
  });

  test('is left alone while it keeps touching the paddle', () => {
    const game = scene(OPEN_BOARD);
    game.throwBall(36, 20);
    expect(game.wait(25).all('deflect')).toEqual([]);
  });

  test('starts its 10 s again whenever it does damage', () => {
    const game = scene(TRAP.replace('4', '3'));
    game.ball.idleTicks = 590;
    expect(game.wait(0.5).all('deflect')).toEqual([]);
  });
});
