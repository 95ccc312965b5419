import { expect, test } from 'vitest';
import { FIRE, onslaught, type Scene } from './scene.fixture.ts';

function kill(game: Scene, drones: number, ahead: number): Scene {
  for (let drone = 0; drone < drones; drone++) {
    game.place('drone', ahead, 0, { speed: 0 });
    game.until('robot-down', FIRE);
  }
  return game;
}

test('close kills raise the multiplier far sooner than safe ones, and it multiplies the points', () => {
  expect(kill(onslaught(), 6, 900).state).toMatchObject({ score: 600, combo: { multiplier: 1 } });
  expect(kill(onslaught(), 6, 200).state).toMatchObject({ score: 700, combo: { multiplier: 2 } });
});

test('the multiplier stops at 8', () => {
  expect(kill(onslaught(), 60, 200).state.combo).toMatchObject({ multiplier: 8, charge: 1 });
});

test('a shot that passes near pays once, and one that passes far does not', () => {
  const game = onslaught().shoot(200, 60).shoot(200, 200).wait(1.5);
  expect(game.all('graze')).toMatchObject([{ points: 20 }]);
  expect(game.state).toMatchObject({ combo: { charge: 0.125 }, heroes: [{ lives: 3 }] });
});

test('a hero who cannot be hurt earns nothing by grazing', () => {
  expect(onslaught().ghostly().shoot(200, 60).wait(1.5).state.score).toBe(0);
});

test('left alone it holds for a moment, then drains a step at a time', () => {
  const game = kill(onslaught(), 12, 200);
  const { charge } = game.state.combo;
  expect(game.wait(2).state.combo).toMatchObject({ multiplier: 3, charge });
  expect(game.wait(8).state.combo).toMatchObject({ multiplier: 1, charge: 0 });
  expect(game.all('combo').map(({ multiplier }) => multiplier)).toEqual([2, 3, 2, 1]);
});

test('it does not drain while there is nothing to fight', () => {
  const game = onslaught();
  Object.assign(game.state, { phase: 'alarm', combo: { multiplier: 3, charge: 0, holdTicks: 0 } });
  expect(game.wait(5).state.combo.multiplier).toBe(3);
});

test('a lost life ends it, and a lost shield does not', () => {
  const game = kill(onslaught(), 12, 200).give('shield');
  expect(game.hurt().state.combo.multiplier).toBe(3);
  expect(game.hurt().state.combo).toMatchObject({ multiplier: 1, charge: 0 });
});

test('a boss that is kept alive stops paying for its shots and helpers', () => {
  const game = onslaught().duel().ghostly().wait(90);
  expect(kill(game, 1, 200).state.score).toBe(0);
});
