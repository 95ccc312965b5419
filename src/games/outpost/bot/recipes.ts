// What to order at the laboratory.
import type { Observation } from '../rules/observation.ts';
import { planetNumber } from '../rules/planets.ts';
import { CRAFTED_KINDS, type CraftedKind, type Materials, POWER_UPS } from '../rules/power-up-kinds.ts';
import { WAVES_PER_PLANET } from '../rules/waves.ts';

/** For a kind that the bot has no opinion of. */
const PLAIN_WORTH = { boss: 4, wave: 4 };
/** What the first of a kind is worth, before a boss and before a wave. Each one held halves it. */
const WORTHS: Readonly<Partial<Record<CraftedKind, typeof PLAIN_WORTH>>> = {
  'double-cross': { boss: 2, wave: 5 },
  'double-damage': { boss: 9, wave: 3 },
  snap: { boss: 1, wave: 7 },
  immunity: { boss: 8, wave: 4 },
};
/** What one more life is worth, by how many it has. */
const LIFE_WORTHS = [20, 20, 12, 4.5, 1.5];
/** It saves up for whatever is worth this much, and lets nothing lesser take those materials. */
const WORTH_SAVING_FOR = 6;
const LEAST_WORTH = 0.5;
/** The first planet's crowds are too thin for Snap. */
const FIRST_CROWDED_PLANET = 2;

function worthOf(view: Observation, lives: number, kind: CraftedKind): number {
  const held = view.belt[kind] + view.orders.filter((order) => order === kind).length;
  if (kind === 'extra-life') return LIFE_WORTHS[lives + held] ?? 0;
  const isBossNext = view.phase !== 'cleared' && view.wave > 0 && view.wave % WAVES_PER_PLANET === 0;
  const isThin = view.mode !== 'survival' && planetNumber(view.planet) < FIRST_CROWDED_PLANET;
  if (kind === 'snap' && isThin) return 0;
  return (WORTHS[kind] ?? PLAIN_WORTH)[isBossNext ? 'boss' : 'wave'] / (1 << held);
}

function covers(stock: Materials, recipe: Materials): boolean {
  return recipe.health <= stock.health && recipe.movement <= stock.movement;
}

/** The best thing that the stock allows, if there is one. */
export function chooseRecipe(view: Observation, lives: number): CraftedKind | undefined {
  const wishes = CRAFTED_KINDS.map((kind) => ({ kind, worth: worthOf(view, lives, kind) }));
  const spare = { ...view.stock };
  for (const { kind, worth } of wishes.sort((one, other) => other.worth - one.worth)) {
    const { recipe } = POWER_UPS[kind];
    if (worth < LEAST_WORTH) break;
    if (covers(spare, recipe)) return kind;
    if (worth < WORTH_SAVING_FOR) continue;
    spare.health = Math.max(0, spare.health - recipe.health);
    spare.movement = Math.max(0, spare.movement - recipe.movement);
  }
  return undefined;
}
