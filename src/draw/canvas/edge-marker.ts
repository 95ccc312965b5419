// A badge at the edge of the field, for what matters and is out of sight.
import type { Point } from '../../engine/geometry.ts';
import { headingTo } from '../../engine/heading.ts';
import { type Colour, css } from '../colour.ts';
import { CLEAR } from '../letter-grid.ts';
import { type Layers, shifted, sway } from './layers.ts';
import { PIXEL } from './pixel-palette.ts';
import { pointing } from './pixel-pointing.ts';
import { brushSprite } from './pixel-sprite.ts';
import { around, type Sprite } from './sprite.ts';

/** Markers keep to an oval, which passes inside the page's panels: so far from the edges, on the glass. */
const INSET = { x: 56, y: 125 };

const ARROWHEAD = { base: 12, tip: 18 };
const POINTER = pointing(ARROWHEAD.tip, (along, across) =>
  along >= ARROWHEAD.base && Math.abs(across) < (ARROWHEAD.tip - along) * 0.8 ? 'w' : CLEAR,
);

function badgeSprite(colour: Colour): Sprite {
  return brushSprite(`badge ${colour}`, around(10), (brush) => {
    brush.oval(0, 0, 10, 10, css(PIXEL.k, 0.8));
    brush.ring(0, 0, 10, 10, colour);
  });
}

/** `emblem` stands on its origin. */
function drawMarker(layers: Layers, place: Point, heading: Point, emblem: Sprite, colour: Colour): void {
  const { field } = layers;
  const nudge = 1 + sway(layers, 1.5);
  field.stamp(POINTER(heading), shifted(place, heading.x * nudge, heading.y * nudge));
  field.stamp(badgeSprite(colour), place);
  field.stamp(emblem, shifted(place, 0, Math.floor(emblem.bounds.height / 2)));
}

export function drawEdgeMarker(layers: Layers, target: Point, emblem: Sprite, colour: Colour): void {
  const { shown, glassSize } = layers;
  const middle = shifted(shown, shown.width / 2, shown.height / 2);
  const reachX = shown.width * Math.max(0.25, 0.5 - INSET.x / glassSize.width);
  const reachY = shown.height * Math.max(0.25, 0.5 - INSET.y / glassSize.height);
  const heading = headingTo(middle, target);
  const distance = 1 / Math.hypot(heading.x / reachX, heading.y / reachY);
  const place = shifted(middle, heading.x * distance, heading.y * distance);
  drawMarker(layers, place, heading, emblem, colour);
}
