// What the companion does once it is in the right place, whoever flew it there.
import { distanceBetween } from '../../../engine/heading.ts';
import { gapTo } from './buildings.ts';
import type { CompanionEntity, Entity } from './entity.ts';
import type { Emit } from './events.ts';
import { isCrafted } from './power-up-kinds.ts';
import type { World } from './state.ts';
import { COMPANION } from './tuning.ts';
import { buildingOf, playerOf, remove } from './world.ts';

export function isTouching(one: Entity, other: Entity): boolean {
  return distanceBetween(one.position, other.position) <= COMPANION.touch;
}

/** Turns a drop into stock, and leaves anything else. */
export function stow(world: World, entity: Entity, emit: Emit): void {
  if (!entity.powerUp?.isDrop || entity.isGone) return;
  const { kind } = entity.powerUp;
  if (isCrafted(kind)) return;
  remove(entity);
  world.stock[kind] += 1;
  world.counts.fetched[kind] += 1;
  emit({ type: 'fetched', ...entity.position, kind });
}

/** Works on the first order at the laboratory, or hands it to the player. Sets the task if there is an order. */
export function fillOrder(world: World, drone: CompanionEntity, emit: Emit): void {
  const { companion, position } = drone;
  const kind = world.orders[0];
  if (kind === undefined) return;
  if (companion.carrying) {
    if (!isTouching(drone, playerOf(world))) return;
    world.orders.shift();
    world.belt[kind] += 1;
    companion.carrying = null;
    companion.task = 'following';
    emit({ type: 'delivered', ...position, kind });
    return;
  }
  const isAtWork = gapTo(buildingOf(world, 'laboratory'), position) <= COMPANION.touch;
  companion.task = isAtWork ? 'working' : 'returning';
  if (isAtWork) companion.workTicks += 1;
  if (companion.workTicks < COMPANION.workTicks) return;
  companion.workTicks = 0;
  companion.carrying = kind;
  companion.task = 'delivering';
  emit({ type: 'crafted', ...position, kind });
}
