// Arrows on the field's edge, towards what matters and is out of sight.
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, INK } from '../../../draw/palette.ts';
import { clamp } from '../../../engine/geometry.ts';
import type { Entity } from '../rules/entity.ts';
import type { World } from '../rules/state.ts';
import { allyTicks } from './aliens.ts';
import type { Stage } from './stage.ts';

interface Marker {
  readonly label: string;
  readonly ink: Colour;
  readonly paper?: Colour;
}

/** As far as a row is high. */
const COLUMNS_PER_MOVE = 2;

function markerOf({ phase }: World, entity: Entity): Marker | undefined {
  const { boss, enemy, interactable } = entity;
  if (boss) return { label: 'BOSS', ink: INK, paper: CORAL };
  if (enemy) return { label: '', ink: allyTicks(entity) > 0 ? GREEN : CORAL };
  if (interactable?.action === 'laboratory') return { label: 'Lab', ink: GREEN, paper: INK };
  if (interactable?.action === 'ship' && phase === 'cleared')
    return { label: 'SHIP', ink: INK, paper: AMBER };
  return undefined;
}

function drawMarker(
  { surface, projection }: Stage,
  entity: Entity,
  { label, ink, paper }: Marker,
  topRow: number,
): void {
  const { x, y } = projection.cellOf(entity.position);
  const beyond = { left: -x, right: x - surface.width + 1, top: -y, bottom: y - surface.height + 1 };
  const furthest = Math.max(...Object.values(beyond));
  let text = `${y < 0 ? '▲' : '▼'}${label}`;
  if (furthest === beyond.left) text = `◄${label}`;
  if (furthest === beyond.right) text = `${label}►`;
  const column = clamp(x - (x % COLUMNS_PER_MOVE), 0, surface.width - text.length);
  surface.text(column, clamp(y, topRow, surface.height - 1), text, ink, paper);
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
  for (const { entity, marker } of markers) drawMarker(stage, entity, marker, topRow);
}
