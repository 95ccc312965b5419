import { applyKind } from './effects.ts';
import type { Emit } from './events.ts';
import { CRAFTED_KINDS, type CraftedKind, MATERIALS, type Materials, POWER_UPS } from './power-up-kinds.ts';
import type { World } from './state.ts';
import { playerOf } from './world.ts';

/** How much more of each material a recipe needs: 0 where there is enough. */
export function missingFor(stock: Readonly<Materials>, kind: CraftedKind): Materials {
  const { health, movement } = POWER_UPS[kind].recipe;
  return { health: Math.max(0, health - stock.health), movement: Math.max(0, movement - stock.movement) };
}

export function canAfford(stock: Readonly<Materials>, kind: CraftedKind): boolean {
  const { recipe } = POWER_UPS[kind];
  return MATERIALS.every((material) => stock[material] >= recipe[material]);
}

/** Pays for a recipe, numbered from 1, and queues it for the companion. */
export function placeOrder(world: World, recipe: number, emit: Emit): void {
  const kind = CRAFTED_KINDS[recipe - 1];
  if (!kind) return;
  const { stock } = world;
  const { position } = playerOf(world);
  if (!canAfford(stock, kind)) {
    emit({ type: 'refused', ...position, reason: 'cannot-afford', kind, missing: missingFor(stock, kind) });
    return;
  }
  for (const material of MATERIALS) stock[material] -= POWER_UPS[kind].recipe[material];
  world.orders.push(kind);
  world.counts.ordered[kind] += 1;
  emit({ type: 'ordered', ...position, kind });
}

/** Slots are numbered from 1. */
export function applyFromBelt(world: World, slot: number, emit: Emit): void {
  const kind = CRAFTED_KINDS[slot - 1];
  if (!kind) return;
  const player = playerOf(world);
  if (world.belt[kind] === 0) emit({ type: 'refused', ...player.position, reason: 'empty-slot', kind });
  else if (applyKind(world, kind, player, emit) === undefined) world.belt[kind] -= 1;
}
