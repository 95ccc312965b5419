import { expect, test } from 'vitest';
import { IDLE_ATTENDANT } from '../../cartridge/attendant.fixture.ts';
import { cartridge } from './cartridge.ts';
import { bricks } from './rules/game.ts';
import { bossScene, type Scene, scene } from './rules/scene.fixture.ts';

const readoutsOf = ({ state }: Scene) => cartridge.createController(IDLE_ATTENDANT).hud(state).readouts;

test('a level shows lives, level, time, the next descent, and power-ups with their time left', () => {
  const game = scene('1').wait(55).give('L').startClocks().wait(10);
  expect(readoutsOf(game)).toMatchObject([
    { kind: 'lives', left: 5, most: 5 },
    { kind: 'stage', at: 1, of: 3 },
    { kind: 'value', text: '1:05' },
    { kind: 'countdown', ticksLeft: 1200, ticksTotal: 1800 },
    { kind: 'notes', label: 'Bricks' },
  ]);
  expect(bricks.status(game.state).effects).toMatchObject([{ id: 'L', ticksLeft: 300 }]);
  expect(cartridge.effects.L.name).toBe('Laser Paddle');
});

test('the boss shows its shields in place of the descent', () => {
  const game = bossScene({ ufo_lives: 16 });
  game.throwBall(36, 8);
  game.until('shield');
  expect(readoutsOf(game)[3]).toEqual({
    kind: 'notes',
    label: 'Shields',
    notes: [
      { figure: 'brick-1', name: 'Raised', text: '15 bricks left' },
      { figure: 'brick-3', name: 'Next', text: 'At 5 health' },
    ],
  });
});

test('the final picture places each thing by its centre, and a brick as it looks', () => {
  const game = scene('34 ^.');
  game.until('brick-hit');
  expect(cartridge.picture(game.state)).toEqual({
    width: 72,
    height: 24,
    scenery: 'level-1',
    figures: [
      ['brick-2', 33.5, 2.5, 5],
      ['brick-4', 38.5, 2.5, 5],
      ['paddle', 36, 22.5, 11],
      ['ball', 33.5, 3.5],
    ],
  });
});
