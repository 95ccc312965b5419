// A badge at the edge of the field, for what matters and is out of sight.
import type { Point } from '../../engine/geometry.ts';
import { headingTo } from '../../engine/heading.ts';
import { type Colour, css } from '../colour.ts';
import { type Layers, shifted } from './layers.ts';
import { PIXEL } from './pixel-palette.ts';
import { brushSprite } from './pixel-sprite.ts';
import { around, type Sprite } from './sprite.ts';

/** Markers keep to an oval, which passes inside the page's panels: so far from the edges, on the glass. */
const INSET = { x: 56, y: 125 };

export function badgeSprite(colour: Colour): Sprite {
  return brushSprite(`badge ${colour}`, around(10), (brush) => {
    brush.oval(0, 0, 10, 10, css(PIXEL.k, 0.8));
    brush.ring(0, 0, 10, 10, colour);
  });
}

/** Where on the field the badge stands, and the way from there to its target. */
export function markerFor({ shown, glassSize }: Layers, target: Point): { place: Point; heading: Point } {
  const middle = shifted(shown, shown.width / 2, shown.height / 2);
  const reachX = shown.width * Math.max(0.25, 0.5 - INSET.x / glassSize.width);
  const reachY = shown.height * Math.max(0.25, 0.5 - INSET.y / glassSize.height);
  const heading = headingTo(middle, target);
  const distance = 1 / Math.hypot(heading.x / reachX, heading.y / reachY);
  return { place: shifted(middle, heading.x * distance, heading.y * distance), heading };
}
