import { describe, expect, test } from 'vitest';
import { DOWN } from './ball.ts';
import { DEFAULT_CONFIG as config } from './config.ts';
import { bricks } from './game.ts';
import { faultsIn } from './invariants.fixture.ts';
import { Scene } from './scene.fixture.ts';
import { brickAt, campaignOf, setLevel, setScene, strike } from './stage.fixture.ts';
import { bricksOf } from './wall.ts';

const WALLS = setLevel('E#@');

/** A ball that goes straight up and down at the right wall, for ever and to no effect. */
function idle(game: Scene, seconds: number) {
  for (let second = 0; second < seconds && game.state.phase !== 'cleared'; second += 0.5) {
    game.state.balls = [];
    game.throwBall(69, 20);
    game.state.awayTicks = 0;
    game.wait(0.5);
  }
  return game;
}

describe('a set', () => {
  test('has its grid against all three walls, whatever board the config asks for', () => {
    const full = setLevel(`${'d'.repeat(14)} `.repeat(18));
    const { state } = setScene([full], { config: { width: 103, height: 32 } });
    const all = bricksOf(state.wall);
    expect([state.config.width, state.config.height, state.paddle.y]).toEqual([72, 24, 22]);
    expect([all[0], all.at(-1)]).toMatchObject([
      { x: 1, y: 1 },
      { x: 66, y: 18, width: 5 },
    ]);
  });

  test('never descends, and sends no lightning', () => {
    const game = idle(setScene([setLevel('d')]), 40);
    expect(bricksOf(game.state.wall)).toMatchObject([{ y: 1 }]);
  });

  test('passes over levels with nothing to break, and is won with its last', () => {
    const game = setScene([WALLS, setLevel('d'), WALLS, setLevel('d'), WALLS]);
    expect(game.state.level).toBe(1);
    expect(strike(game, brickAt(game, 0, 0)).until('level-start')).toMatchObject({ level: 3, isBoss: false });
    expect(strike(game, brickAt(game, 0, 0)).until('won').ending).toBe('completed');
  });

  test('begins at any stage, or as near as can be played', () => {
    const levels = [setLevel('d'), WALLS, setLevel('d'), WALLS];
    expect([1, 2, 3, 4].map((stage) => setScene(levels, { stage }).state.level)).toEqual([0, 2, 2, 2]);
    expect(() => setScene(levels, { stage: 5 })).toThrow(/stage: expected a whole number from 1 to 4/);
  });

  test.each([
    [7, true],
    [8, false],
  ])('with %i bricks of 10 broken, a skip unranks the run: %s', (broken, assisted) => {
    const game = setScene([setLevel('dddddddddd'), setLevel('d')]);
    for (let column = 0; column < broken; column++) strike(game, brickAt(game, 0, column));
    expect(game.all('may-move-on')).toHaveLength(Number(!assisted));
    game.tick({ skip: 1 });
    if (!assisted) game.tick({ skip: 1 }, 10).until('level-start');
    expect([game.state.level, game.state.canMoveOn]).toEqual([1, false]);
    expect(bricks.status(game.state).assisted).toBe(assisted);
  });

  test('brings back a ball that is sealed in, though it keeps hitting a healer', () => {
    const game = setScene([setLevel('EzE E.E EEE')]);
    const healer = brickAt(game, 0, 1);
    const ball = game.throwBall(8.5, 2.5);
    for (let tick = 0; tick < 20 * 60; tick++) {
      healer.strength = 3;
      game.tick();
    }
    expect([ball.grip === null, game.state.lives, game.all('ball-thrown').length]).toEqual([false, 5, 1]);
  });
});

describe('the campaign', () => {
  test('has a boss at every ninth of its 27 stages', () => {
    const bossAt = (stage: number) => new Scene({ config }, 1, 'campaign', { stage }).state.boss?.id;
    expect([8, 9, 18, 27].map(bossAt)).toEqual([undefined, 'queen', 'serpent', 'eclipse']);
    expect(() => bossAt(28)).toThrow(/from 1 to 27/);
  });

  test('gives back a lost life for a cleared level, and all of them for a boss', () => {
    const livesAfter = (stage: number, lives: number) => {
      const game = new Scene({ config }, 1, 'campaign', { stage });
      game.state.lives = lives;
      game.state.wall.breakable = 0;
      if (game.state.boss) game.state.boss.health = 0;
      game.until('level-clear');
      return game.state.lives;
    };
    expect([livesAfter(1, 2), livesAfter(1, 5), livesAfter(9, 1), livesAfter(9, 7)]).toEqual([3, 5, 5, 7]);
  });

  test('takes a life for an overrun and puts the wall back, until the last', () => {
    const game = campaignOf('d', { descentSeconds: 1 });
    expect(game.startClocks().until('life-lost')).toMatchObject({ lives: 4, cause: 'overrun' });
    expect([bricksOf(game.state.wall)[0]?.y, faultsIn(game.state)]).toEqual([2, []]);
    game.state.lives = 1;
    expect(game.until('lost').ending).toBe('overrun');
  });

  test("lets walls crumble at the paddle's row", () => {
    const game = campaignOf('d . . E', { descentSeconds: 1 });
    expect(game.startClocks().until('brick-break')).toMatchObject({ kind: 'E', points: 0, box: { y: 22 } });
    expect(game.state.lives).toBe(5);
  });
});

describe('lightning', () => {
  test('marks one of the last bricks after 4 quiet seconds, and strikes it a moment later', () => {
    const game = campaignOf('dd');
    expect(idle(game, 3.5).state.mark).toBeNull();
    expect(idle(game, 1.5).state.mark).toMatchObject({ x: 6, y: 2 });
    expect([game.state.wall.breakable, idle(game, 0.5).state.wall.breakable]).toEqual([2, 1]);
  });

  test('waits 15 seconds while many are left', () => {
    const game = campaignOf('ddddddd');
    expect([idle(game, 14.5).state.mark, idle(game, 1).state.mark === null]).toEqual([null, false]);
  });

  test('finishes any level: sealed, hidden, healing or growing', () => {
    const game = idle(campaignOf('EEEEEEEEE Ezv!!c6!E EEEEEEEEE'), 30);
    expect([game.all('level-clear').length, game.all('brick-grow')]).toEqual([1, []]);
  });

  test('does not come while the ball is held', () => {
    expect(campaignOf('d').startClocks().wait(30).all('lightning-warning')).toEqual([]);
  });
});

describe('Endless', () => {
  const endless = (seed = 1) => new Scene({ config }, seed, 'endless');

  test('lays rows from the seed until they overrun the paddle', () => {
    const rowsOf = (game: Scene) => bricks.publish(game.state).wall.rows;
    expect(rowsOf(endless(1))).toEqual(rowsOf(endless(1)));
    expect(rowsOf(endless(1))).not.toEqual(rowsOf(endless(2)));
    const game = endless().startClocks();
    const { laid } = game.state.wall;
    expect([game.wait(300).state.ending, game.state.wall.laid > laid]).toEqual(['overrun', true]);
  });

  test('is never cleared, and cannot be skipped', () => {
    const game = endless().startClocks();
    game.state.wall.breakable = 0;
    game.tick({ skip: 1 });
    expect([game.state.phase, bricks.status(game.state).assisted]).toEqual(['playing', false]);
  });

  test('lays no brick on a ball', () => {
    for (let x = 3.5; x < 70; x += 5) {
      const game = endless();
      game.throwBall(x, 1.4, 0, DOWN);
      game.state.descentTicks = 1;
      expect([game.tick().all('descent').length, faultsIn(game.state)]).toEqual([1, []]);
    }
  });
});
