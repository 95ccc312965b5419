// The manual's promise: a new power-up is one row, and an icon for the canvas.
import { expect, test, vi } from 'vitest';

vi.mock('../../engine/kinds.ts', async (original) => {
  const kinds = await original();
  const armour = {
    name: 'Armour',
    summary: 'Take half the harm for 20s',
    colour: 'orange',
    symbol: 'A',
    action: 'boost',
    factors: { harm: 0.5 },
    duration: () => 1200,
    recipe: { health: 3, movement: 1 },
  };
  // The row goes into the table just before anything is worked out from that.
  const kindsIn = (table) => kinds.kindsIn(table.immunity?.recipe ? Object.assign(table, { armour }) : table);
  return { ...kinds, kindsIn };
});

import { ORANGE } from '../../draw/palette.ts';
import { chooseRecipe } from './bot/recipes.ts';
import { soundOf } from './canvas/sound/effects.ts';
import { BADGES } from './cells/pickups.ts';
import { ICONS } from './cells/sprites/icons.ts';
import { EFFECTS } from './help.ts';
import { outpost } from './rules/game.ts';
import { Scene } from './rules/scene.fixture.ts';
import { factorOf } from './rules/timers.ts';

test('a new row can be used from the belt, and shows its time left', () => {
  const { world, hero } = new Scene('.@.').use('armour');
  expect(factorOf(hero, 'harm')).toBe(0.5);
  const [{ id }] = outpost.status(world).effects;
  expect(EFFECTS[id]).toEqual({
    name: 'Armour',
    shortName: 'Armour',
    symbol: 'A',
    figure: 'armour',
    colour: ORANGE,
  });
});

test('a new row has a sound, and a badge and an icon in the terminal', () => {
  const sound = (kind) => soundOf({ type: 'applied', kind, x: 0, y: 0 });
  expect(sound('armour')).toBe(sound('double-damage'));
  expect([BADGES.armour, ICONS.armour.rows[0]]).toEqual(['[A]', 'OOOOO']);
});

test('the bots order a new row', () => {
  const { world } = new Scene('.@.');
  Object.assign(world.stock, { health: 3, movement: 1 });
  expect(chooseRecipe(outpost.observe(world), 4)).toBe('armour');
});
