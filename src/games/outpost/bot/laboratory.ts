import { ticksIn } from '../../../engine/time.ts';
import { IDLE, type OutpostInput } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { CRAFTED_KINDS } from '../rules/power-up-kinds.ts';
import { playerOf } from '../rules/world.ts';
import { chooseRecipe } from './recipes.ts';

/** Between two presses, so that whoever watches can follow the orders. */
const BROWSING_TICKS = ticksIn(0.4);

/** Returns what to press on each tick that the laboratory is open: an order at a time, and then the way out. */
export function createShopper(): (view: Observation) => OutpostInput {
  let ticks = 0;
  return (view) => {
    ticks += 1;
    if (ticks % BROWSING_TICKS !== 0) return IDLE;
    const recipe = chooseRecipe(view, playerOf(view).player.lives);
    return recipe ? { ...IDLE, order: CRAFTED_KINDS.indexOf(recipe) + 1 } : { ...IDLE, interact: 1 };
  };
}
