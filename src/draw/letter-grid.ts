// Pictures written as text, one letter a dot, for the terminal and the canvas alike.
import type { Size } from '../engine/geometry.ts';
import type { Colour } from './colour.ts';

/** Rows of letters, one letter a dot. */
export interface Grid extends Readonly<Size> {
  readonly rows: readonly string[];
}

export const CLEAR = '.';

/** The colour of each letter. A letter without one, by custom `CLEAR`, is clear. */
export type Paints = Readonly<Record<string, Colour>>;

/** Reads a picture whose rows are parted by white space. */
export function grid(picture: string): Grid {
  return fromRows(picture.trim().split(/\s+/));
}

/** Reads the frames of an animation, which stand side by side with spaces between them. */
export function frames(sheet: string): readonly [Grid, ...Grid[]] {
  const lines = sheet
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  const frameAt = (index: number): Grid => fromRows(lines.map((line) => line[index] ?? ''));
  const later = lines[0]?.slice(1) ?? [];
  return [frameAt(0), ...later.map((_, index) => frameAt(index + 1))];
}

/** Completes a left half. With `shared`, its last column is the middle one, and the width is odd. */
export function mirrored(half: Grid, middle: 'doubled' | 'shared' = 'doubled'): Grid {
  const skipped = middle === 'shared' ? 1 : 0;
  return fromRows(half.rows.map((row) => row + [...row].reverse().slice(skipped).join('')));
}

/** Facing the other way. */
export function flipped({ rows, width }: Grid): Grid {
  return fromRows(rows.map((row) => [...row.padEnd(width, CLEAR)].reverse().join('')));
}

export function fromRows(rows: readonly string[]): Grid {
  return { rows, width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}
