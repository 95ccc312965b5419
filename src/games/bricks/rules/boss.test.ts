import { describe, expect, test } from 'vitest';
import { DOWN } from './ball.ts';
import { centreOf } from './board.ts';
import { bossScene, type Scene } from './scene.fixture.ts';
import { bricksInRow, bricksOf } from './wall.ts';

const SHIELD_ROW = 6;
const NO_BOMBS = { bomb_interval: 3600 };

function ufoOf({ state }: Scene) {
  if (!state.ufo) throw new Error('There is no UFO');
  return state.ufo;
}

/** Strikes the UFO's rim when it has this much health. */
function hitAt(game: Scene, health: number) {
  const ufo = ufoOf(game);
  ufo.health = health;
  game.state.balls = [];
  game.throwBall(ufo.x - 1, 4, 0.8);
  game.until('ufo-hit');
}

describe('the UFO', () => {
  test('has 20 health, and follows the paddle sideways', () => {
    const game = bossScene();
    expect(ufoOf(game)).toMatchObject({ health: 20, y: 2 });
    game.tick({ move: 8 }, 14);
    expect(centreOf(ufoOf(game)).x).toBeLessThan(40);
    expect(centreOf(ufoOf(game.wait(4))).x).toBeCloseTo(50);
  });

  test('loses 1 health and gives 1 point for a hit, which turns the ball', () => {
    const game = bossScene();
    const ball = game.throwBall(36, 8);
    game.until('ufo-hit');
    expect([ufoOf(game).health, game.state.score, ball.dy]).toEqual([19, 1, 1]);
  });

  test('at 0 health the game is won', () => {
    const game = bossScene();
    hitAt(game, 1);
    expect(game.state).toMatchObject({ outcome: 'won', ending: 'ufo-down' });
  });

  test('sheds a ball that gets above it, which would otherwise finish it in a moment', () => {
    const game = bossScene({ ...NO_BOMBS, ufo_def_1: 0, ufo_def_2: 0 });
    game.throwBall(36, 1.5, 0.01, DOWN);
    game.wait(1);
    expect(ufoOf(game).health).toBeGreaterThan(14);
    expect(game.ball.y).toBeGreaterThan(3);
  });

  test("takes the place of an arena's bricks in its own rows", () => {
    const game = bossScene({}, '4 4 4 4 4 4');
    expect(bricksOf(game.state.wall).map((brick) => brick.y)).toEqual([6, 7]);
  });

  test("its arena's bricks neither descend nor drop anything, and clearing them wins nothing", () => {
    const game = bossScene({ ...NO_BOMBS, powerup_prob: 1 }, '. . . . . . . 1')
      .startClocks()
      .wait(31);
    expect(bricksOf(game.state.wall)).toMatchObject([{ y: 9 }]);
    game.throwBall(36, 12);
    game.until('brick-break');
    expect(game.tick().state).toMatchObject({ capsules: [], phase: 'playing' });
  });
});

describe('bombs', () => {
  test('drop every 2 s from the first launch', () => {
    const game = bossScene({ max_lives: 9 }).wait(5);
    expect(game.all('bomb-drop')).toHaveLength(0);
    expect(game.startClocks().tick({}, 359).all('bomb-drop')).toHaveLength(2);
    expect(game.tick().all('bomb-drop')).toHaveLength(3);
  });

  test('pass through bricks, and on the paddle cost a life and reset nothing', () => {
    const game = bossScene({}, '. . . . . . . . 4').tick({ move: 8 }).startClocks();
    const { ball } = game;
    expect(game.until('life-lost').cause).toBe('bomb');
    expect(game.state).toMatchObject({ lives: 4, phase: 'playing' });
    expect([game.paddleX, bricksOf(game.state.wall).length]).toEqual([37, 1]);
    expect(game.ball).toBe(ball);
  });

  test('can be dodged', () => {
    const game = bossScene().startClocks();
    game.until('bomb-drop');
    game.until('bomb-miss', { move: 8 });
    expect(game.state.lives).toBe(5);
  });

  test('two at once take no more than the last life', () => {
    const game = bossScene({ max_lives: 1 });
    game.state.bombs.push({ x: 36, y: 21.5 }, { x: 37, y: 21.5 });
    expect(game.tick().state).toMatchObject({ lives: 0, outcome: 'lost' });
  });

  test('a lost ball costs a life, recentres the paddle, and stops them until the next launch', () => {
    const game = bossScene({ ball_speed: 10 }).startClocks();
    game.until('bomb-drop');
    game.throwBall(60, 21, 0, DOWN);
    game.until('life-lost', { move: -8 });
    expect(game.wait(10).state).toMatchObject({ lives: 4, bombs: [] });
    expect([game.paddleX, game.all('bomb-drop').length]).toEqual([36, 1]);
    expect(game.tick({ launch: 1 }).wait(2).all('bomb-drop')).toHaveLength(2);
  });
});

describe('shields', () => {
  test('a green one is laid at 15 health and a red one at 5, once each', () => {
    const game = bossScene(NO_BOMBS);
    const laid: [number, string][] = [];
    for (let health = 20; health > 1; health--) {
      hitAt(game, health);
      const shield = game.all('shield')[laid.length];
      if (shield) laid.push([ufoOf(game).health, shield.kind]);
    }
    expect(laid).toEqual([
      [15, '1'],
      [5, '3'],
    ]);
    expect(bricksOf(game.state.wall).map((brick) => brick.strength)).toEqual(Array(15).fill(3));
  });

  test.each([72, 73, 103])('one reaches from wall to wall of a board %d wide', (width) => {
    const game = bossScene({ width });
    hitAt(game, 16);
    const row = bricksInRow(game.state.wall, SHIELD_ROW);
    expect(row[0].x).toBe(1);
    expect(row.reduce((sum, brick) => sum + brick.width, 0)).toBe(width - 2);
  });

  test('a ball above one is thrown out, towards the paddle', () => {
    const game = bossScene();
    hitAt(game, 16);
    expect(game.ball.y).toBeGreaterThan(SHIELD_ROW + 1);
    expect(Math.abs(game.until('paddle-bounce').offset)).toBeLessThan(0.1);
  });

  test('a thrown ball is never shut inside the arena', () => {
    const game = bossScene({}, '..... ..... ..... ..... ..... 4...4 4...4 44444');
    ufoOf(game).health = 16;
    game.throwBall(36, 7);
    expect(game.until('ball-thrown').y).toBeGreaterThan(10);
  });

  test('their bricks break as usual, and drop nothing', () => {
    const game = bossScene({ powerup_prob: 1 });
    hitAt(game, 16);
    expect(game.until('brick-break')).toMatchObject({ points: 1, box: { y: SHIELD_ROW } });
    expect(game.state.capsules).toEqual([]);
  });
});
