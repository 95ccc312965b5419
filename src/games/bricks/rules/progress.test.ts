import { describe, expect, test } from 'vitest';
import { DOWN } from './ball.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { bricks } from './game.ts';
import { rowsOf, Scene, scene } from './scene.fixture.ts';
import { bricksOf } from './wall.ts';

const OPEN_BOARD = '1.............';

describe('lives', () => {
  test('one is lost only when the last ball leaves the bottom', () => {
    const game = scene(OPEN_BOARD);
    game.throwBall(60, 21, 0, DOWN);
    game.throwBall(60, 10, 0, DOWN);
    game.until('ball-lost');
    expect(game.state.lives).toBe(5);
    game.until('ball-lost');
    expect(game.state.lives).toBe(4);
  });

  test('losing one recentres the paddle, ends all power-ups and serves a new ball', () => {
    const game = scene(OPEN_BOARD).give('E', 'F', 'L');
    game.throwBall(60, 15, 0, DOWN);
    game.until('life-lost', { move: -8 });
    expect([game.paddleX, game.state.paddle.width, game.state.timers]).toEqual([36, 11, []]);
    expect([game.state.phase, game.state.balls.length]).toEqual(['serving', 1]);
  });

  test('with none left the game is lost', () => {
    const game = scene(OPEN_BOARD, { max_lives: 1 });
    game.throwBall(60, 21, 0, DOWN);
    expect(game.until('lost').ending).toBe('no-lives');
    expect(bricks.status(game.state).outcome).toBe('lost');
  });
});

describe('levels', () => {
  test('one is cleared when only white bricks remain; after a beat, lives and score carry on', () => {
    const game = scene(`
      414
      .^.`);
    game.state.lives = 3;
    game.give('E').until('level-clear');
    expect(game.tick({}, 89).state.level).toBe(0);
    expect(game.tick().state).toMatchObject({ level: 1, lives: 3, score: 1, timers: [], phase: 'serving' });
    expect(game.picture()).toEqual(rowsOf('414 ...'));
  });

  test('the last brick broken as the last ball falls costs no life', () => {
    const game = scene('1');
    game.throwBall(60, 24.3, 0, DOWN);
    game.state.bolts.push({ x: 35, y: 3.1 });
    expect(game.tick().state).toMatchObject({ phase: 'cleared', lives: 5 });
  });

  test('there are two, then the boss, and skipping the last wins, unranked', () => {
    const game = new Scene({ config: DEFAULT_CONFIG });
    const course = [0, 1, 1, 1].map((skip) => {
      const { progress, outcome, assisted } = bricks.status(game.tick({ skip }).state);
      return [progress, outcome, assisted];
    });
    expect(course).toEqual([
      ['Level 1', 'unfinished', false],
      ['Level 2', 'unfinished', true],
      ['Boss', 'unfinished', true],
      ['Boss', 'won', true],
    ]);
  });

  test('a skip works with balls in flight, and in the beat between levels', () => {
    expect(scene('1.. ..^').tick({ skip: 1 }).state).toMatchObject({ level: 1, phase: 'serving' });
    const cleared = scene('1 ^');
    cleared.until('level-clear');
    expect(cleared.tick({ skip: 1 }).state).toMatchObject({ level: 1, phase: 'serving' });
  });
});

describe('the descent', () => {
  test('brings every brick down a row each 30 s, after a countdown', () => {
    const game = scene('14 .. ..').startClocks();
    expect(game.tick({}, 1799).picture()).toEqual(rowsOf('14 .. ..'));
    expect(game.all('descent-warning').map((event) => event.seconds)).toEqual([3, 2, 1]);
    expect(game.tick().picture()).toEqual(rowsOf('.. 14 ..'));
    expect(game.wait(30).picture()).toEqual(rowsOf('.. .. 14'));
  });

  test("is counted from each level's first launch, and goes on after a lost life", () => {
    const game = scene(OPEN_BOARD).wait(40);
    expect(game.state.descentTicks).toBe(1800);
    game.tick({ launch: 1 }).until('life-lost', { move: -8 });
    game.until('descent');
    expect(game.state.ticks).toBe(70 * 60);
    expect(game.wait(5).tick({ skip: 1 }).wait(5).state.descentTicks).toBe(1800);
  });

  test("ends the game at once when any brick reaches the paddle's row", () => {
    const game = scene('1. .4', { drop_interval: 1 }).startClocks();
    expect(game.until('lost').ending).toBe('overrun');
    expect(game.all('descent')).toHaveLength(19);
    expect(game.state.lives).toBe(5);
  });

  test('pushes a ball that is in its way', () => {
    const game = scene('3');
    const ball = game.throwBall(35, 3.4, 0, DOWN);
    game.state.descentTicks = 1;
    game.tick();
    expect(ball.y).toBeGreaterThan(4.3125);
  });

  test('a ball launched inside a brick that hangs over the paddle bursts out of it', () => {
    const game = scene('1..444.', { drop_interval: 1 }).startClocks().wait(19);
    game.ball.grip = 0;
    game.tick({ launch: 1 });
    expect(bricksOf(game.state.wall)).toHaveLength(3);
  });
});
