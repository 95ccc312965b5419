// Arrows on the field's edge, towards what matters and is out of sight.
import { drawEdgeMarker, type Marker } from '../../../draw/cells/edge-marker.ts';
import { AMBER, CORAL, GREEN, INK } from '../../../draw/palette.ts';
import type { Entity } from '../rules/entity.ts';
import type { World } from '../rules/state.ts';
import { allyTicks } from './aliens.ts';
import type { Stage } from './stage.ts';

function markerOf({ phase }: World, entity: Entity): Marker | undefined {
  const { boss, enemy, interactable } = entity;
  if (boss) return { label: 'BOSS', ink: INK, paper: CORAL };
  if (enemy) return { label: '', ink: allyTicks(entity) > 0 ? GREEN : CORAL };
  if (interactable?.action === 'laboratory') return { label: 'Lab', ink: GREEN, paper: INK };
  if (interactable?.action === 'ship' && phase === 'cleared')
    return { label: 'SHIP', ink: INK, paper: AMBER };
  return undefined;
}

export function drawMarkers(stage: Stage, world: World): void {
  const unseen = world.entities.filter(({ position }) => !stage.projection.shows(position));
  const markers = unseen.flatMap((entity) => {
    const marker = markerOf(world, entity);
    return marker ? [{ entity, marker }] : [];
  });
  // The few with names lie over the many without.
  markers.sort((a, b) => a.marker.label.length - b.marker.label.length);
  // A boss's bar has the first row.
  const topRow = world.entities.some(({ boss }) => boss) ? 1 : 0;
  for (const { entity, marker } of markers) {
    drawEdgeMarker(stage.surface, stage.projection.cellOf(entity.position), marker, topRow);
  }
}
