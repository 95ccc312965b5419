// Arrows at the edge of the field, to what matters and is out of sight.

import { grown } from '../../../../draw/canvas/areas.ts';
import { drawEdgeMarker } from '../../../../draw/canvas/edge-marker.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { type Grid, grid } from '../../../../draw/letter-grid.ts';
import { contains } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import type { Entity } from '../../rules/entity.ts';
import { ALIEN_POSES } from '../sprites/aliens.ts';
import { dressed } from '../sprites/coats.ts';
import { COMPANION } from '../sprites/crew.ts';
import type { Stage } from '../stage.ts';

/** Enemies are pointed out once no more than this many are left. */
const STRAGGLERS = 3;

const SKULL = grid('.wwwwwww. wwwwwwwwl wrrwwwrrl wrrwkwrrl .wwwwwll. ..wkwkl.. ..wlwll..');
const ROCKET = grid(
  '....y.... ...yyo... ..wwwwl.. ..wccbl.. ..wcbbl.. ..wwwwl.. .oeeeeEO. oowwwllOO o..ddd..O',
);

function badgeOf(
  { frame }: Stage,
  entity: Entity,
  isStraggling: boolean,
): readonly [Grid, Colour] | undefined {
  if (entity.boss) return [SKULL, PIXEL.r];
  if (entity.interactable?.action === 'ship' && frame.state.phase === 'cleared') return [ROCKET, PIXEL.y];
  if (entity.companion?.pilotTicks) return [COMPANION.hover[0], PIXEL.c];
  if (!entity.enemy) return undefined;
  const picture = ALIEN_POSES[entity.enemy.kind].walk[0];
  if (timerOf(entity, 'double-cross')) return [picture, PIXEL.e];
  return isStraggling ? [picture, PIXEL.r] : undefined;
}

export function drawMarkers(stage: Stage): void {
  const { shown } = stage;
  const { entities, reserves } = stage.frame.state;
  const isStraggling = entities.filter(({ enemy }) => enemy).length + reserves.length <= STRAGGLERS;
  for (const entity of entities) {
    const badge = badgeOf(stage, entity, isStraggling);
    if (!badge || contains(grown(shown, entity.scale.width / 2), entity.position)) continue;
    const [picture, colour] = badge;
    drawEdgeMarker(stage, stage.placeOf(entity), dressed(picture), colour);
  }
}
