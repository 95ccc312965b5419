import type { Point } from '../../engine/geometry.ts';
import { css, mix } from '../colour.ts';
import { GHOST_COLOUR, GHOST_NAME } from '../ghost.ts';
import type { Grid } from '../letter-grid.ts';
import { WHITE } from '../palette.ts';
import { remembered } from '../remembered.ts';
import { tagSprite } from './cards.ts';
import { type Layers, shifted } from './layers.ts';
import { PIXEL } from './pixel-palette.ts';
import { pixelSprite } from './pixel-sprite.ts';
import { box } from './shapes.ts';
import type { Sprite } from './sprite.ts';
import type { StampStyle } from './stamper.ts';

export const GHOST_STYLE: StampStyle = { opacity: 0.6 };
export const GHOST_TAG = tagSprite(GHOST_NAME, GHOST_COLOUR);
const TAG_STYLE: StampStyle = { opacity: 0.85 };

/** So much of a figure's own colours gives way to the mist. */
const MIST = { colour: 0x5aa9c9, share: 0.78 };
/** In the sprite's units. They tell a ghost from a player who is blinking, whatever the colour. */
const SCAN_LINES = { pitch: 7, width: 2.5, depth: 0.75 };

const MISTY_PAINTS = Object.fromEntries(
  Object.entries(PIXEL).map(([letter, colour]) => [letter, mix(colour, MIST.colour, MIST.share)]),
);

/** It has a light outline where everybody else has a dark one, and stands on its origin. */
const pixelGhostOf = remembered((picture: Grid) =>
  pixelSprite(picture, { paints: MISTY_PAINTS, outline: GHOST_COLOUR }),
);

/** `nameHeight` is how far above the feet its name points, where it wears one. */
export function drawPixelGhost(
  layers: Layers,
  pose: Grid,
  feet: Point,
  nameHeight: number | undefined,
): void {
  layers.field.stamp(pixelGhostOf(pose), feet, GHOST_STYLE);
  if (nameHeight !== undefined)
    layers.glass.stamp(GHOST_TAG, layers.toGlass(shifted(feet, 0, -nameHeight)), TAG_STYLE);
}

/** It stains all that is under it, so it must be stamped from a cache. */
export function hologramOf(sprite: Sprite): Sprite {
  const { x, y, width, height } = sprite.bounds;
  return {
    key: `${sprite.key} hologram`,
    bounds: sprite.bounds,
    paint(painter) {
      sprite.paint(painter);
      painter.blended('source-atop', () =>
        painter.fill(box(x, y, width, height), css(GHOST_COLOUR, MIST.share)),
      );
      painter.blended('destination-out', () => {
        for (let line = y; line < y + height; line += SCAN_LINES.pitch) {
          painter.fill(box(x, line, width, SCAN_LINES.width), css(WHITE, SCAN_LINES.depth));
        }
      });
    },
  };
}
