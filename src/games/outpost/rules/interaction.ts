import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { gapTo } from './buildings.ts';
import type { Interactable } from './components.ts';
import { applyKind, futilityOf } from './effects.ts';
import type { Entity, With } from './entity.ts';
import type { Emit } from './events.ts';
import type { Sight } from './observation.ts';
import { liftOff } from './phases.ts';
import { isCrafted } from './power-up-kinds.ts';
import type { World } from './state.ts';
import { entitiesWith, playerOf, remove } from './world.ts';

function nearestTo(
  place: Point,
  entities: readonly With<'interactable'>[],
): With<'interactable'> | undefined {
  const distanceOf = ({ position }: Entity): number => distanceBetween(place, position);
  return entities.toSorted((one, other) => distanceOf(one) - distanceOf(other))[0];
}

/**
 * What the use key would act on. Nearness is by centres, so a drop beside a building comes before it, unless
 * it would do nothing: Health at the door must not lock a healthy player out.
 */
export function nearestInReach(sight: Pick<Sight, 'entities'>): With<'interactable'> | undefined {
  const player = playerOf(sight);
  const { position } = player;
  const inReach = entitiesWith(sight, 'interactable').filter(
    (entity) => gapTo(entity, position) <= entity.interactable.reach,
  );
  const nearest = nearestTo(position, inReach);
  const isFutile = nearest?.powerUp && futilityOf(sight, nearest.powerUp.kind, player);
  return (isFutile && inReach.find(({ powerUp }) => !powerUp)) || nearest;
}

function takePowerUp(world: World, entity: Entity, emit: Emit): void {
  if (!entity.powerUp) return;
  const { kind, isDrop } = entity.powerUp;
  if (applyKind(world, kind, playerOf(world), emit) !== undefined) return;
  remove(entity);
  if (isDrop && !isCrafted(kind)) world.counts.applied[kind] += 1;
}

function openLaboratory(world: World, laboratory: Entity, emit: Emit): void {
  world.isLaboratoryOpen = true;
  world.counts.laboratoryVisits += 1;
  emit({ type: 'laboratory', ...laboratory.position, isOpen: true });
}

export function closeLaboratory(world: World, emit: Emit): void {
  world.isLaboratoryOpen = false;
  emit({ type: 'laboratory', ...playerOf(world).position, isOpen: false });
}

function board(world: World, ship: Entity, emit: Emit): void {
  if (world.phase === 'cleared') liftOff(world, ship, emit);
  else emit({ type: 'refused', ...playerOf(world).position, reason: 'planet-not-cleared' });
}

const ACTIONS: Readonly<Record<Interactable['action'], typeof board>> = {
  'power-up': takePowerUp,
  laboratory: openLaboratory,
  ship: board,
};

export function interact(world: World, emit: Emit): void {
  const entity = nearestInReach(world);
  if (entity) ACTIONS[entity.interactable.action](world, entity, emit);
}
