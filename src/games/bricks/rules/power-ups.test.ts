import { describe, expect, test } from 'vitest';
import { ballSpeed, DOWN } from './ball.ts';
import { tumble } from './capsules.ts';
import { CLASSIC_POWERS } from './power-ups.ts';
import { rowsOf, scene } from './scene.fixture.ts';

const OPEN_BOARD = '1.............';

describe('a capsule', () => {
  test('drops from half of all destroyed bricks, each kind as often as the next', () => {
    const minefield = [...Array(14).fill('55555555555555'), '^.............'].join(' ');
    const drops = Array.from({ length: 20 }, (_, seed) => {
      const game = scene(minefield, { powerup_prob: 0.5 }, seed);
      game.until('explosion');
      return game.all('power-drop');
    }).flat();
    expect(drops.length / (20 * 14 * 14)).toBeCloseTo(0.5, 1);
    for (const power of CLASSIC_POWERS) {
      const share = drops.filter((drop) => drop.power === power).length / drops.length;
      expect(Math.abs(share - 1 / 7)).toBeLessThan(0.025);
    }
  });

  test('does not drop from a brick that is only damaged', () => {
    const game = scene('2 ^', { powerup_prob: 1 });
    game.until('brick-hit');
    expect(game.state.capsules).toEqual([]);
  });

  test("leaves the brick in a parabola, with the ball's sideways speed", () => {
    const game = scene('1.. ... .1.', { powerup_prob: 1, ball_speed: 30 });
    game.throwBall(34, 7, 0.4);
    game.until('power-drop');
    const [capsule] = game.state.capsules;
    const path = [0, 1, 2, 3].map(() => game.tick({}, 15) && { ...capsule });
    const climbs = [1, 2, 3].map((index) => path[index].y - path[index - 1].y);
    expect(path[0].y).toBeLessThan(4.5);
    expect(climbs[2]).toBeGreaterThan(0);
    expect(climbs[2] - climbs[1]).toBeCloseTo(climbs[1] - climbs[0]);
    expect(path[3].x).toBeCloseTo(35.5 + 0.4 * 30);
  });

  test.each([
    [3.1, -0.5],
    [68.9, 0.5],
  ])('bounces off the side wall beside %d', (x, vx) => {
    const capsule = { power: 'E' as const, x, y: 9, vx, vy: 0 };
    tumble(scene(OPEN_BOARD).state.config, capsule);
    expect(capsule.vx).toBe(-vx);
  });

  test('is collected by the paddle however fast it falls, and is gone past the bottom', () => {
    const game = scene(OPEN_BOARD);
    game.state.capsules.push(
      { power: 'G', x: 36, y: 19, vx: 0, vy: 9 },
      { power: 'E', x: 9, y: 19, vx: 0, vy: 0 },
    );
    game.wait(2);
    expect(game.state.timers.map((timer) => timer.id)).toEqual(['G']);
    expect(game.state.capsules).toEqual([]);
  });
});

describe('the seven powers', () => {
  test('Expand and Shrink resize the paddle about its centre, and replace each other', () => {
    const game = scene(OPEN_BOARD);
    expect(game.give('E').state.paddle.width).toBe(15);
    expect(game.give('S').state.paddle.width).toBe(7);
    expect(game.state.timers.map((timer) => timer.id)).toEqual(['S']);
    expect(game.wait(15).state.paddle.width).toBe(11);
    expect(game.paddleX).toBe(36);
  });

  test('a paddle that expands at a wall stays on the board', () => {
    expect(scene(OPEN_BOARD).wait(1, { move: -8 }).give('E').state.paddle.x).toBe(1);
  });

  test('Multiplier gives every ball a twin with the opposite sideways speed', () => {
    const game = scene(OPEN_BOARD);
    const ball = game.throwBall(20, 10, 0.6);
    expect(game.give('M').state.balls).toEqual([ball, { ...ball, dx: -0.6 }]);
    expect(game.state.timers).toEqual([]);
  });

  test("a vertical ball's twin is nudged apart", () => {
    const game = scene(OPEN_BOARD);
    game.throwBall(20, 15);
    const [ball, twin] = game.give('M').wait(0.5).state.balls;
    expect(Math.abs(ball.x - twin.x)).toBeGreaterThan(3);
  });

  test("a held ball's twin is held on the other side of the paddle", () => {
    const [ball, twin] = scene(OPEN_BOARD).give('M').state.balls;
    expect(twin.x - 36).toBeCloseTo(36 - ball.x);
    expect(twin.grip).not.toBeNull();
  });

  test('there are at most 64 balls', () => {
    const game = scene('1... .^^^');
    expect(game.give('M', 'M', 'M', 'M', 'M', 'M').state.balls).toHaveLength(64);
  });

  test('Fast Ball makes balls 1.5 times as fast, and a second one does not stack', () => {
    const game = scene(OPEN_BOARD);
    const speed = ballSpeed(game.state);
    const ball = game.throwBall(20, 15);
    game.give('F', 'F').tick();
    expect((15 - ball.y) * 2).toBeCloseTo(1.5 * speed);
  });

  test('a Thru Ball destroys whatever it touches, white too, without bouncing', () => {
    const game = scene(`
      1.3
      ..4
      ..2
      ..^`);
    game.give('T').until('wall-bounce');
    expect(game.picture()).toEqual(rowsOf('1.. ... ... ...'));
    expect(game.state.score).toBe(2 + 5 + 3);
  });

  test('Grab holds a ball where it lands until it is launched, even after Grab ends', () => {
    const game = scene(OPEN_BOARD).give('G');
    const ball = game.throwBall(39, 20, 0, DOWN);
    game.until('grab');
    game.tick({ move: -8 }, 10).until('power-end');
    expect(ball.x - game.wait(1).paddleX).toBeCloseTo(3);
    game.tick({ launch: 1 });
    expect([ball.grip, Math.sign(ball.dx), Math.sign(ball.dy)]).toEqual([null, 1, -1]);
  });

  test('Laser fires from both ends at once, for 1 damage a shot, and white bricks stop it', () => {
    const game = scene(`
      113
      4..`);
    game.give('L').tick({ fire: 1 }).wait(1);
    expect(game.picture()).toEqual(rowsOf('112 4..'));
    expect([game.state.score, game.state.bolts]).toEqual([1, []]);
  });

  test('Laser waits half a second between volleys, and fires only while active', () => {
    const game = scene(OPEN_BOARD);
    expect(game.wait(1, { fire: 1 }).all('fire')).toHaveLength(0);
    expect(game.give('L').wait(2, { fire: 1 }).all('fire')).toHaveLength(4);
  });

  test.each(['E', 'S', 'F', 'T', 'G', 'L'] as const)(
    '%s lasts 15 s from the last time it was collected',
    (power) => {
      const game = scene(OPEN_BOARD).give(power).wait(10).give(power);
      expect(game.tick({}, 899).state.timers).toEqual([{ id: power, ticksLeft: 1, ticksTotal: 900 }]);
      expect(game.tick().state.timers).toEqual([]);
      expect(game.all('power-end')).toEqual([{ type: 'power-end', power }]);
    },
  );
});
