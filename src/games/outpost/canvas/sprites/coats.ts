// A grid as a sprite: facing either way, and in the colours of the moment.
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { type PixelStyle, pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, channels, mix } from '../../../../draw/colour.ts';
import { flipped, type Grid, type Paints } from '../../../../draw/letter-grid.ts';
import { derived } from '../../../../engine/derived.ts';

const WHITE_SUM = 3 * 256;

/** Gives every letter the colour of a ramp, from dark to light, that is about as bright. */
function inRamp(...ramp: readonly Colour[]): Paints {
  const entries = Object.entries(PIXEL).map(([letter, colour]) => {
    const brightness = channels(colour).reduce((sum, level) => sum + level) / WHITE_SUM;
    return [letter, ramp[Math.floor(brightness * ramp.length)] ?? colour];
  });
  return Object.fromEntries(entries);
}

const { k, F, E, e, C, c, w, y, r } = PIXEL;

const COATS = {
  plain: {},
  ally: { paints: inRamp(k, F, E, E, e, e, C, w) },
  flash: { paints: inRamp(w), outline: w },
  echo: { paints: inRamp(c, c, C), outline: c },
  mighty: { outline: y },
  glowing: { outline: 'none' },
  enraged: { outline: mix(k, r, 0.3) },
} satisfies Record<string, PixelStyle>;

export type Coat = keyof typeof COATS;

const wardrobeOf = derived<Grid, Partial<Record<Coat, readonly [right: Sprite, left: Sprite]>>>(() => ({}));

/** It stands on its origin. */
export function dressed(picture: Grid, isLeft = false, coat: Coat = 'plain'): Sprite {
  const wardrobe = wardrobeOf(picture);
  wardrobe[coat] ??= [pixelSprite(picture, COATS[coat]), pixelSprite(flipped(picture), COATS[coat])];
  return wardrobe[coat][isLeft ? 1 : 0];
}
