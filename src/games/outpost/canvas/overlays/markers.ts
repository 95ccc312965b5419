// Arrows at the edge of the field, to what matters and is out of sight.

import { grown } from '../../../../draw/canvas/areas.ts';
import { shifted, sway } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { type Grid, grid } from '../../../../draw/letter-grid.ts';
import { contains } from '../../../../engine/geometry.ts';
import { headingTo } from '../../../../engine/heading.ts';
import type { Entity } from '../../rules/entity.ts';
import { ALIEN_POSES } from '../sprites/aliens.ts';
import { dressed } from '../sprites/coats.ts';
import { COMPANION } from '../sprites/crew.ts';
import { POINTER } from '../sprites/weapons.ts';
import { type Stage, timerOf } from '../stage.ts';

/** Enemies are pointed out once no more than this many are left. */
const STRAGGLERS = 3;
/** Markers keep to an oval, which passes inside the page's panels: so far from the edges, on the glass. */
const INSET = { x: 56, y: 125 };

const SKULL = grid('.wwwwwww. wwwwwwwwl wrrwwwrrl wrrwkwrrl .wwwwwll. ..wkwkl.. ..wlwll..');
const ROCKET = grid(
  '....y.... ...yyo... ..wwwwl.. ..wccbl.. ..wcbbl.. ..wwwwl.. .oeeeeEO. oowwwllOO o..ddd..O',
);

function badgeSprite(colour: Colour): Sprite {
  return brushSprite(`badge ${colour}`, around(10), (brush) => {
    brush.oval(0, 0, 10, 10, css(PIXEL.k, 0.8));
    brush.ring(0, 0, 10, 10, colour);
  });
}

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
  const { field, shown, glassSize } = stage;
  const { entities, reserves } = stage.frame.state;
  const isStraggling = entities.filter(({ enemy }) => enemy).length + reserves.length <= STRAGGLERS;
  const middle = shifted(shown, shown.width / 2, shown.height / 2);
  const reachX = shown.width * Math.max(0.25, 0.5 - INSET.x / glassSize.width);
  const reachY = shown.height * Math.max(0.25, 0.5 - INSET.y / glassSize.height);
  for (const entity of entities) {
    const badge = badgeOf(stage, entity, isStraggling);
    if (!badge || contains(grown(shown, entity.scale.width / 2), entity.position)) continue;
    const [picture, colour] = badge;
    const heading = headingTo(middle, stage.placeOf(entity));
    const distance = 1 / Math.hypot(heading.x / reachX, heading.y / reachY);
    const place = shifted(middle, heading.x * distance, heading.y * distance);
    const nudge = 1 + sway(stage, 1.5);
    field.stamp(POINTER(heading), shifted(place, heading.x * nudge, heading.y * nudge));
    field.stamp(badgeSprite(colour), place);
    field.stamp(dressed(picture), shifted(place, 0, Math.ceil(picture.height / 2)));
  }
}
