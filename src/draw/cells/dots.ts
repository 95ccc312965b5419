// Pictures made of dots. A dot is half a cell, so every `y` and height here counts half rows.
import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import type { Steps } from './animation.ts';
import type { CellSurface } from './surface.ts';

export const DOTS_PER_CELL = 2;

/** Rows of letters, one letter a dot. */
export interface Sprite extends Readonly<Size> {
  readonly rows: readonly string[];
}

/** The colour of each letter. A letter without one, by custom `.`, is clear. */
export type Paints = Readonly<Record<string, Colour>>;

/** Reads a picture whose rows are parted by white space. */
export function sprite(picture: string): Sprite {
  return fromRows(picture.trim().split(/\s+/));
}

/** Reads the frames of an animation, which stand side by side with spaces between them. */
export function frames(sheet: string): Steps<Sprite> {
  const lines = sheet
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  const frameAt = (index: number): Sprite => fromRows(lines.map((line) => line[index] ?? ''));
  const later = lines[0]?.slice(1) ?? [];
  return [frameAt(0), ...later.map((_, index) => frameAt(index + 1))];
}

/** Completes a left half. With `shared`, its last column is the middle one, and the width is odd. */
export function mirrored(half: Sprite, middle: 'doubled' | 'shared' = 'doubled'): Sprite {
  const skipped = middle === 'shared' ? 1 : 0;
  return fromRows(half.rows.map((row) => row + [...row].reverse().slice(skipped).join('')));
}

export function fromRows(rows: readonly string[]): Sprite {
  return { rows, width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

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
  picture: Sprite,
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
