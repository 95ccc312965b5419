import { describe, expect, test } from 'vitest';
import { ballSpeed, DOWN } from './ball.ts';
import { bricks } from './game.ts';
import { POWER_IDS, POWER_UPS, powerOfCharacter } from './power-ups.ts';
import type { Scene } from './scene.fixture.ts';
import { brickAt, campaignOf, catchCapsule, setOf, strike } from './stage.fixture.ts';
import type { PowerId } from './state.ts';

const running = ({ state }: Scene) => state.timers.map(({ id }) => id);
const caught = (...powers: PowerId[]) => powers.reduce(catchCapsule, setOf('d'));

function hang({ state }: Scene, ...powers: PowerId[]) {
  for (const power of powers) state.capsules.push({ power, x: 5, y: 5, vx: 0, vy: 0 });
}

test('every power-up has a character of its own', () => {
  expect(POWER_IDS.map((id) => powerOfCharacter(POWER_UPS[id].character))).toEqual(POWER_IDS);
});

test("a brick's own bonus drops straight down when it is destroyed, and nothing else drops", () => {
  const game = setOf('bddddddd', 'l');
  expect(strike(game, brickAt(game, 0, 0)).all('power-drop')).toEqual([]);
  for (let column = 0; column < 8; column++) strike(game, brickAt(game, 0, column));
  expect(game.wait(1).state.capsules).toMatchObject([{ power: 'life', x: 3.5 }]);
});

test.each(
  Object.entries({
    m: 5,
    s: 20,
    p: 5,
    '>': 20,
    '<': 20,
    w: 10,
    f: 1,
    '*': 5,
    c: 20,
    '~': 20,
    g: 20,
    d: 20,
    W: 10,
  }),
)('in a set, %s lasts %i seconds', (character, seconds) => {
  const game = caught(powerOfCharacter(character) ?? 'M');
  expect(running(game.wait(seconds))).toEqual([]);
  expect(running(caught(powerOfCharacter(character) ?? 'M').wait(seconds - 0.05))).toHaveLength(1);
});

test('a second of the same adds its time in a set, and restores it in the campaign', () => {
  expect(caught('floor', 'floor').state.timers).toMatchObject([{ ticksLeft: 1199 }]);
  expect(campaignOf('d').give('floor', 'floor').state.timers).toMatchObject([{ ticksLeft: 600 }]);
});

test('opposites replace each other', () => {
  expect(running(caught('F', 'slow', 'T', 'blast', 'weak', 'magnet-good', 'magnet-bad'))).toEqual([
    'slow',
    'weak',
    'magnet-bad',
  ]);
});

test('points are scaled so that a brick is worth one', () => {
  const prizes = POWER_IDS.filter((id) => POWER_UPS[id].tone === 'points');
  expect(prizes.map((id) => caught(id).state.score)).toEqual([2, 5, 10, 20, 50, 100]);
});

test('an Extra Ball leaves the paddle at once', () => {
  const { balls } = catchCapsule(setOf('d').startClocks(), 'ball').state;
  expect(balls.map(({ grip }) => grip === null)).toEqual([false, true]);
});

test('a Slow Ball is slower', () => {
  expect(ballSpeed(caught('slow').state) / ballSpeed(caught().state)).toBeCloseTo(0.65);
});

test('Extra Lives go four past the start', () => {
  expect(caught('life').state.lives).toBe(6);
  expect(caught(...Array<PowerId>(6).fill('life')).state.lives).toBe(9);
});

test('the Floor returns a ball that misses the paddle', () => {
  const game = caught('floor');
  const ball = game.throwBall(5, 20, 0, DOWN);
  game.until('floor-bounce');
  expect(ball.dy).toBe(-1);
});

test('a Frozen Paddle does not move', () => {
  const game = caught('frozen').wait(0.9, { move: 8 });
  expect(game.paddleX).toBe(36);
  expect(game.wait(0.2, { move: 8 }).paddleX).toBeGreaterThan(36);
});

test('a Ghost Paddle lets a ball through while it is still, and returns one while it moves', () => {
  const bouncesWith = (move: number) => {
    const game = caught('ghost').wait(1);
    game.throwBall(36, 20, 0, DOWN);
    return game.wait(0.3, { move }).all('paddle-bounce').length;
  };
  expect([bouncesWith(0), bouncesWith(1)]).toEqual([0, 1]);
});

test('a Joker collects the good capsules in the air, and removes the rest', () => {
  const game = setOf('d');
  game.state.capsules.push({ power: 'joker', x: 36, y: 22, vx: 0, vy: 0 });
  hang(game, 'E', 'dark', 'points-500', 'random', 'joker');
  game.tick();
  expect([running(game), game.state.score, game.state.capsules]).toEqual([['E'], 5, []]);
  expect(game.all('power-snatch').map(({ isCollected }) => isCollected)).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});

test("a Lucky Dip can bring any other of a set's bonuses", () => {
  const game = setOf('d');
  for (let dip = 0; dip < 400; dip++) catchCapsule(game, 'random').tick({ move: dip % 2 ? 1 : -1 });
  expect(new Set(game.all('power-collect').map(({ power }) => power)).size).toBe(29);
});

test('a Blast Ball destroys a brick outright with its neighbours, and no more', () => {
  const game = setOf('ccc#c cccc').give('blast');
  expect(
    strike(game, brickAt(game, 1, 2))
      .picture()
      .map((row) => row.slice(0, 5)),
  ).toEqual(['c..#c', 'c....']);
});

test('Chaos turns a ball at random, off walls too', () => {
  const game = caught('chaos');
  const ball = game.throwBall(36, 3);
  game.until('wall-bounce');
  expect([ball.dx === 0, ball.dy > 0]).toEqual([false, true]);
});

test.each([
  ['magnet-good', 'E'],
  ['magnet-bad', 'S'],
] as const)('%s draws only its own kind to the paddle', (magnet, drawn) => {
  const game = caught(magnet);
  hang(game, 'E', 'S');
  expect(
    game
      .wait(3)
      .all('power-collect')
      .map(({ power }) => power),
  ).toEqual([magnet, drawn]);
});

test('Extra Time adds 7 seconds to all that is active, and Cancel ends it all', () => {
  const game = caught('E', 'floor', 'time');
  expect(game.state.timers).toMatchObject([{ ticksLeft: 37 * 60 - 2 }, { ticksLeft: 17 * 60 - 1 }]);
  expect([running(catchCapsule(game, 'cancel')), game.state.paddle.width]).toEqual([[], 11]);
  expect(game.all('power-end')).toHaveLength(2);
});

test("two in five of a Weak Ball's hits do nothing", () => {
  const game = setOf('z');
  const brick = brickAt(game, 0, 0);
  for (let hit = 0; hit < 1000; hit++) {
    brick.strength = 3;
    strike(game.give('weak'), brick);
  }
  expect(game.all('brick-shrug').length + game.all('brick-hit').length).toBe(1000);
  expect(game.all('brick-shrug').length / 1000).toBeCloseTo(0.4, 1);
});

test('in a Gold Rush a brick with no bonus drops points', () => {
  const game = setOf('dd', 'l').give('gold');
  strike(strike(game, brickAt(game, 0, 0)), brickAt(game, 0, 1));
  expect(game.all('power-drop').map(({ power }) => power)).toEqual(['life', 'points-1000']);
});

describe("a level's lasting power", () => {
  test('outlasts time, Cancel, a second of itself and a lost life, and shows no countdown', () => {
    const game = catchCapsule(catchCapsule(campaignOf('d', { lasting: 'L' }), 'cancel'), 'L').wait(60);
    game.throwBall(5, 23, 0, DOWN);
    game.until('life-lost');
    expect([running(game), game.all('power-end'), bricks.status(game.state).effects]).toEqual([
      ['L'],
      [],
      [],
    ]);
  });

  test('gives way to its opposite for a time', () => {
    const game = catchCapsule(campaignOf('d', { lasting: 'F' }), 'slow');
    expect([running(game), running(game.wait(20))]).toEqual([['slow'], ['F']]);
  });
});
