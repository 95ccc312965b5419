import { describe, expect, test } from 'vitest';
import { perTick } from './field.ts';
import { FIRE, onslaught } from './scene.fixture.ts';
import { BULLETS, WEAPONS } from './weapons.ts';

const STILL = { speed: 0 };

describe('weapons', () => {
  test('more of the same raises the level to 3, and then pays; another keeps the level', () => {
    const game = onslaught().give('blaster');
    expect(game.give('beam').hero).toMatchObject({ weapon: 'beam', weaponLevel: 2 });
    expect(game.give('beam').state).toMatchObject({ score: 0, heroes: [{ weaponLevel: 3 }] });
    expect(game.give('beam').state).toMatchObject({ score: 500, heroes: [{ weaponLevel: 3 }] });
  });

  test.each(Object.values(WEAPONS))(
    'each level of the $name does more damage than the last',
    ({ levels }) => {
      const [first = 0, second = 0, third = 0] = levels.map(
        (gun) => (gun.damage * gun.barrels.length) / gun.reloadSeconds,
      );
      expect(first).toBeLessThan(second);
      expect(second).toBeLessThan(third);
    },
  );

  test('no bullet moves further in a tick than its own length', () => {
    for (const { speed, width } of Object.values(BULLETS)) expect(perTick(speed)).toBeLessThan(width);
  });

  test('tapping is no quicker than holding', () => {
    const tapper = onslaught();
    for (let tap = 0; tap < 60; tap++) tapper.tick(FIRE).tick();
    expect(tapper.all('fire')).toHaveLength(onslaught().wait(2, FIRE).all('fire').length);
  });

  test('the blaster spreads as it rises', () => {
    const hitsAbove = (...upgrades: 'blaster'[]) => {
      const game = onslaught().give(...upgrades);
      game.place('drone', 800, -130, STILL);
      return game.wait(2, FIRE).all('robot-down').length;
    };
    expect([hitsAbove(), hitsAbove('blaster')]).toEqual([0, 1]);
  });

  test('a beam passes through a whole file, and hurts each robot once', () => {
    const game = onslaught().give('beam');
    const file = [300, 500, 700].map((ahead) => game.place('splitter', ahead, 0, STILL));
    game.tick(FIRE).wait(1);
    expect(file.map(({ health }) => health)).toEqual([3, 3, 3]);
  });

  test('rockets find a robot far off their line', () => {
    const game = onslaught().give('rockets');
    game.place('drone', 700, -380, STILL);
    expect(game.tick(FIRE).until('robot-down').cause).toBe('rocket');
  });
});

describe('a bomb', () => {
  test('clears shots and robots, armoured, fused or splitting, and makes the hero safe', () => {
    const game = onslaught().shoot(300);
    for (const kind of ['bulwark', 'mine', 'splitter'] as const) game.place(kind, 900);
    const unseen = game.place('drone', 1600);
    expect(game.tick({ bomb: 1 }).state).toMatchObject({ shots: [], robots: [unseen], score: 900 });
    expect(game.shoot(100).wait(1).hero).toMatchObject({ lives: 3, bombs: 1 });
  });

  test('takes a press each, until none are left', () => {
    const game = onslaught().wait(1, { bomb: 1 });
    expect(game.hero.bombs).toBe(1);
    for (let press = 0; press < 3; press++) game.tick().tick({ bomb: 1 });
    expect(game.all('bomb')).toHaveLength(2);
  });

  test('is not wasted between fights', () => {
    const game = onslaught();
    game.state.phase = 'alarm';
    expect(game.tick({ bomb: 1 }).hero.bombs).toBe(2);
  });
});

describe('a hit', () => {
  test('costs a life and one weapon level, clears the shots and restocks the bombs', () => {
    const game = onslaught(5).give('beam').tick({ bomb: 1 }).shoot(900).hurt();
    expect(game.hero).toMatchObject({ lives: 2, weapon: 'beam', weaponLevel: 2, bombs: 2 });
    expect(game.state.shots).toEqual([]);
    expect(onslaught().hurt().hero.weaponLevel).toBe(1);
  });

  test('is taken by a shield, once', () => {
    const game = onslaught(5).give('shield').hurt();
    expect(game.hero).toMatchObject({ lives: 3, weaponLevel: 3, hasShield: false });
    expect(game.hurt().hero.lives).toBe(2);
  });
});

test('a hero holds 5 lives, 4 bombs and a shield at most, and is paid for more', () => {
  const game = onslaught().give('life', 'life', 'life', 'bomb', 'bomb', 'bomb', 'shield', 'shield');
  expect(game.state).toMatchObject({ score: 1500, heroes: [{ lives: 5, bombs: 4, hasShield: true }] });
});
