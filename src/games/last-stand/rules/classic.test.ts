import { describe, expect, test } from 'vitest';
import { isActive } from '../../../engine/power-ups.ts';
import { lastStand } from './game.ts';
import { classic, FIRE, Scene } from './scene.fixture.ts';
import type { Robot } from './state.ts';

const STILL = { speed: 0 };

function kill(game: Scene, drones: number): void {
  for (let drone = 0; drone < drones; drone++) {
    game.place('drone', 150, 0, STILL);
    game.until('robot-down', FIRE);
  }
}

/** Every wave of the first minutes, at a level. */
function wavesAt(level: number): Robot[][] {
  const game = new Scene('classic').ghostly();
  game.state.level = level;
  return Array.from({ length: 100 }, () => game.wait(2).state.robots.splice(0));
}

describe('the hero', () => {
  test('flies at 500 units a second, and no faster diagonally', () => {
    expect(classic().wait(1, { x: 8 }).hero.x).toBeCloseTo(240 + 500);
    expect(classic().wait(1, { x: 4 }).hero.x).toBeCloseTo(240 + 250);
    const { x, y } = classic().wait(0.5, { x: 8, y: -8 }).hero;
    expect(Math.hypot(x - 240, y - 450)).toBeCloseTo(250);
  });

  test('reaches every corner, and never leaves the field', () => {
    const game = classic();
    expect(game.wait(5, { x: 8, y: 8 }).hero).toMatchObject({ x: 1545, y: 845, vx: 0, vy: 0 });
    expect(game.wait(5, { x: -8, y: -8 }).hero).toMatchObject({ x: 55, y: 55 });
  });

  test('shoots to the right every 0.3 seconds while fire is held', () => {
    const game = classic().tick(FIRE);
    expect(game.state.bullets).toMatchObject([{ kind: 'plain', y: 450, vy: 0 }]);
    expect(game.state.bullets[0]?.vx).toBeGreaterThan(0);
    expect(game.wait(3, FIRE).all('fire')).toHaveLength(11);
  });

  test('shoots at once on each tap', () => {
    const game = classic();
    for (let tap = 1; tap <= 5; tap++) {
      expect(game.tick(FIRE).all('fire')).toHaveLength(tap);
      game.wait(0.1);
    }
  });

  test.each(['drone', 'warden'] as const)('destroys a %s by touch, for no points and a life', (kind) => {
    const game = classic();
    game.place(kind, 300);
    expect(game.until('robot-down')).toMatchObject({ kind, cause: 'crash', points: 0 });
    expect(game.state).toMatchObject({ score: 0, robots: [], heroes: [{ lives: 2 }] });
  });

  test('is safe for 1.5 seconds after a crash, even from a second robot in the same place', () => {
    const game = classic();
    game.place('drone', 0, 0, STILL);
    game.place('drone', 0, 0, STILL);
    expect(game.wait(1.5).hero.lives).toBe(2);
    expect(game.tick().hero.lives).toBe(1);
  });

  test('is not hurt by a brush with its outline', () => {
    const game = classic();
    game.place('drone', 300, 70);
    expect(game.wait(3).hero.lives).toBe(3);
  });

  test('ends the game with its third life', () => {
    const game = classic();
    for (const ahead of [200, 800, 1400]) game.place('drone', ahead);
    game.until('lost');
    expect(game.all('life-lost').map(({ lives }) => lives)).toEqual([2, 1, 0]);
    expect(lastStand.status(game.state).outcome).toBe('lost');
  });

  test('has no bombs', () => {
    expect(classic().tick({ bomb: 1 }).events).toEqual([]);
  });
});

describe('robots', () => {
  test.each([1, 4, 30])('at level %i, from 1 to level + 2 enter every 2 seconds, at 100 to 300', (level) => {
    const waves = wavesAt(level);
    const sizes = waves.map((wave) => wave.length);
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([1, level + 2]);
    const robots = waves.flat();
    expect(robots.filter(({ vx, vy }) => vx > -100 / 60 || vx < -300 / 60 || vy !== 0)).toEqual([]);
    expect(robots.filter(({ x, y, health }) => x < 1300 || y < 45 || y > 855 || health !== 1)).toEqual([]);
    expect(new Set(robots.map(({ y }) => Math.floor(y / 100))).size).toBe(9);
  });

  test('the slowest get faster as the level rises', () => {
    const slowest = (level: number) =>
      Math.min(...wavesAt(level).flatMap((wave) => wave.map(({ speed }) => speed)));
    expect(slowest(10)).toBeGreaterThan(slowest(1) * 1.5);
  });

  test('one that is shot scores 1, however close, and one that gets past costs nothing', () => {
    const game = classic();
    kill(game, 4);
    game.place('drone', 0, 300);
    expect(game.wait(2).state).toMatchObject({ score: 4, robots: [], combo: { multiplier: 1, charge: 0 } });
  });

  test('a bullet is spent on the first that it meets, even where two overlap', () => {
    const game = classic();
    const behind = game.place('drone', 502, 0, STILL);
    game.place('drone', 500, 0, STILL);
    expect(game.tick(FIRE).wait(2).state).toMatchObject({ score: 1, robots: [behind], bullets: [] });
  });
});

describe('wardens and levels', () => {
  test('a warden enters at each multiple of 5, reached or passed, and the level rises at each of 10', () => {
    const game = classic();
    kill(game, 4);
    expect(game.all('warden-enter')).toHaveLength(0);
    kill(game, 1);
    expect(game.state.robots.splice(0)).toMatchObject([{ kind: 'warden', health: 5 }]);
    kill(game, 4);
    game.place('warden', 400, 0, STILL);
    expect(game.until('level-up', FIRE).level).toBe(2);
    expect(game.state.score).toBe(12);
    expect(game.all('warden-enter')).toHaveLength(2);
  });

  test('a warden takes 5 bullets and scores 3', () => {
    const game = classic();
    game.place('warden', 900);
    expect(game.until('robot-down', FIRE).points).toBe(3);
    expect(game.all('robot-hit').map(({ health }) => health)).toEqual([4, 3, 2, 1]);
  });

  test('one that gets past costs 10 points, even below zero', () => {
    const game = classic();
    game.place('warden', 0, 300);
    expect(game.until('warden-escape').points).toBe(-10);
    expect(lastStand.status(game.wait(1).state).score).toBe(-10);
  });

  test('winning lost points back repeats neither a warden nor a level', () => {
    const game = classic();
    kill(game, 10);
    game.state.robots.length = 0;
    game.place('warden', 0, 300);
    game.until('warden-escape');
    kill(game, 14);
    expect(game.state).toMatchObject({ score: 14, level: 2 });
    expect(game.all('warden-enter')).toHaveLength(2);
  });
});

describe('the power-up', () => {
  test('appears every 5 seconds somewhere new, drifts, and vanishes after 4', () => {
    const game = new Scene('classic').ghostly().wait(3, { x: -8, y: 8 });
    const lives = Array.from({ length: 4 }, () => {
      const { x, y } = game.until('pickup-appear');
      const born = game.state.ticks;
      const end = game.until('pickup-vanish');
      expect(Math.hypot(end.x - x, end.y - y)).toBeGreaterThan(0);
      return { x, born, age: game.state.ticks - born };
    });
    expect(lives).toMatchObject([300, 600, 900, 1200].map((born) => ({ born, age: 240 })));
    expect(new Set(lives.map(({ x }) => x)).size).toBe(4);
  });

  test('lasts 4 seconds, and another restores the time', () => {
    const game = classic().give('piercing').wait(3).give('piercing');
    expect(lastStand.status(game.state).effects).toEqual([
      { id: 'piercing', ticksLeft: 240, ticksTotal: 240 },
    ]);
    expect(isActive(game.wait(3.9).hero, 'piercing')).toBe(true);
    expect(game.wait(0.1).all('power-end')).toHaveLength(1);
    expect(game.tick(FIRE).all('fire')).toMatchObject([{ kind: 'plain' }]);
  });

  test('its bullet destroys every robot in line, and deals 2 to a warden, which stops it', () => {
    const game = classic().give('piercing');
    for (const ahead of [200, 210, 400]) game.place('drone', ahead, 0, STILL);
    game.place('warden', 700, 0, STILL);
    game.place('drone', 1000, 0, STILL);
    expect(game.tick(FIRE).wait(1).state.robots).toMatchObject([
      { kind: 'warden', health: 3 },
      { kind: 'drone' },
    ]);
  });

  test('a bullet keeps the kind that it was fired as', () => {
    const [before, after] = [
      classic().tick(FIRE).give('piercing'),
      classic().give('piercing').wait(3.9).tick(FIRE),
    ];
    const wardens = [before, after].map((game) => game.place('warden', 1200, 0, STILL));
    for (const game of [before, after]) game.wait(2);
    expect(wardens.map(({ health }) => health)).toEqual([4, 3]);
  });
});

test('what is destroyed is reported where it was, for an explosion, and the status tells score and level', () => {
  const game = classic();
  game.place('drone', 500, 20, STILL);
  expect(game.until('robot-down', FIRE)).toMatchObject({ x: 740, y: 470, kind: 'drone', points: 1 });
  expect(lastStand.status(game.state)).toMatchObject({ score: 1, result: 1, progress: 'Level 1' });
});
