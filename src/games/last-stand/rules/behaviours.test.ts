import { expect, test } from 'vitest';
import { FIRE, onslaught } from './scene.fixture.ts';

test('a rotor halts, charges, and shoots at the hero; after three shots it leaves', () => {
  const game = onslaught();
  const rotor = game.place('rotor', 1200, -300);
  game.until('robot-warning');
  expect(game.wait(0.6).state.shots).toEqual([]);
  expect(rotor.vx).toBe(0);
  game.until('life-lost');
  expect(game.ghostly().wait(12).state.robots).toEqual([]);
  expect(game.all('robot-attack')).toHaveLength(3);
});

test('in late stages a rotor is tougher, and fires a fan', () => {
  const game = onslaught(5);
  expect(game.place('rotor', 1000).health).toBeGreaterThan(2 * onslaught().place('rotor', 1000).health);
  game.until('robot-attack');
  expect(game.state.shots).toHaveLength(3);
});

test('a shark lines up, holds still to warn, and dashes along that line', () => {
  const [stayer, dodger] = [onslaught(), onslaught()];
  for (const game of [stayer, dodger]) {
    game.place('shark', 1400, 200);
    expect(game.until('robot-warning').y).toBe(game.hero.y);
  }
  expect(stayer.wait(0.6).state.robots).toMatchObject([{ vx: 0, vy: 0 }]);
  expect(stayer.wait(2).hero.lives).toBe(2);
  expect(dodger.wait(0.3, { y: 8 }).wait(2).state).toMatchObject({ robots: [], heroes: [{ lives: 3 }] });
});

test("a bulwark's shield stops plain bullets until it opens to fire", () => {
  const game = onslaught();
  const bulwark = game.place('bulwark', 1350, 0, { speed: 40 });
  game.until('robot-warning', FIRE);
  expect(game.all('deflect').length).toBeGreaterThan(4);
  expect(bulwark.health).toBe(bulwark.maxHealth);
  expect(game.until('robot-down', FIRE).kind).toBe('bulwark');
});

test.each(['beam', 'rockets'] as const)("a bulwark's shield is no use against %s", (weapon) => {
  const game = onslaught().give(weapon);
  game.place('bulwark', 1350, 0, { speed: 0 });
  game.until('robot-down', FIRE);
  expect([...game.all('deflect'), ...game.all('robot-warning')]).toEqual([]);
});

test('a splitter that is shot breaks into two mites, which close in', () => {
  const game = onslaught();
  game.place('splitter', 1000);
  game.until('robot-down', FIRE);
  game.state.bullets.length = 0;
  expect(game.state.robots).toMatchObject([
    { kind: 'mite', y: 380 },
    { kind: 'mite', y: 520 },
  ]);
  expect(game.wait(1).state.robots).toMatchObject([{ y: 450 }, { y: 450 }]);
});

test('a mine that is shot warns, bursts into a ring, and scores', () => {
  const game = onslaught();
  game.place('mine', 1000);
  game.until('robot-warning', FIRE);
  expect(game.wait(0.8, FIRE).state.shots).toEqual([]);
  expect(game.until('robot-down', FIRE)).toMatchObject({ cause: 'self', points: 200 });
  expect(game.state.shots).toHaveLength(8);
});

test('a mine bursts for no points at a hero who comes near, and passes one who does not', () => {
  const game = onslaught().ghostly();
  game.place('mine', 400, 150);
  game.place('mine', 400, -350);
  expect(game.wait(6).all('robot-down')).toMatchObject([{ y: 600, cause: 'self', points: 0 }]);
});

test('a carrier launches drones in pairs, and drops its cargo', () => {
  const game = onslaught();
  game.place('carrier', 1200, 0, { cargo: 'shield' });
  game.until('robot-attack');
  expect(game.state.robots.map(({ kind }) => kind)).toEqual(['carrier', 'drone', 'drone']);
  expect(game.until('pickup-appear', FIRE).kind).toBe('shield');
});

test('a robot cannot be shot before it is in sight', () => {
  const game = onslaught().give('beam');
  game.place('drone', 1400, 0, { speed: 0 });
  expect(game.wait(2, FIRE).state.robots).toHaveLength(1);
});
