// Pictures made of dots. A dot is half a cell, so every `y` and height here counts half rows.

import { derived } from '../../engine/derived.ts';
import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { flipped, type Grid, type Paints } from '../letter-grid.ts';
import type { CellSurface } from './surface.ts';

export {
  frames,
  fromRows,
  type Grid as Sprite,
  grid as sprite,
  mirrored,
  type Paints,
} from '../letter-grid.ts';

export const DOTS_PER_CELL = 2;

export function fillDots(surface: CellSurface, { x, y, width, height }: Box, colour: Colour): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) surface.dot(column, row, colour);
  }
}

/** The oval that just fits the box. */
export function fillOval(surface: CellSurface, { x, y, width, height }: Box, colour: Colour): void {
  for (let row = 0; row < height; row++) {
    const fromEquator = (2 * row + 1) / height - 1;
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - fromEquator * fromEquator)));
    fillDots(surface, { x: x + inset, y: y + row, width: width - 2 * inset, height: 1 }, colour);
  }
}

/** Draws from the top left corner. Given a size as well, the sprite is stretched or squeezed to it. */
export function drawSprite(
  surface: CellSurface,
  picture: Grid,
  place: Point & Partial<Size>,
  paints: Paints,
): void {
  const { x, y, width = picture.width, height = picture.height } = place;
  for (let row = 0; row < height; row++) {
    const letters = picture.rows[Math.floor(((row + 0.5) * picture.height) / height)] ?? '';
    for (let column = 0; column < width; column++) {
      const colour = paints[letters.charAt(((column + 0.5) * picture.width) / width)];
      if (colour !== undefined) surface.dot(x + column, y + row, colour);
    }
  }
}

/** `flipped`, for a sprite that is drawn in every frame. */
export const reflected = derived(flipped);
