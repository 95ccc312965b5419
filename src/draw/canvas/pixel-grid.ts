// Ways to make one letter grid from others.
import { CLEAR, flipped, fromRows, type Grid } from '../letter-grid.ts';

/** Pairs of letters: the second of each is the first in shadow. */
const SHADOWS = 'wl lg pr rR Yy yo oO aA vV VU mM Cc cb bB 12 23';

/** Exchanges letters. In `'re RE'`, every `r` becomes an `e` and every `R` an `E`. */
export function swapped(picture: Grid, pairs: string): Grid {
  const swaps = new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
  return fromRows(picture.rows.map((row) => [...row].map((letter) => swaps.get(letter) ?? letter).join('')));
}

/** Completes a left half. Past `litColumns` the right side is shaded, so that light comes from the left. */
export function mirroredInLight(half: Grid, litColumns: number): Grid {
  const lit = flipped(half).rows;
  const shaded = flipped(swapped(half, SHADOWS)).rows;
  return fromRows(
    half.rows.map((row, y) => `${row}${lit[y]?.slice(0, litColumns)}${shaded[y]?.slice(litColumns)}`),
  );
}

/** A quarter turn clockwise. */
export function quarterTurned(picture: Grid): Grid {
  const { width, height } = picture;
  return gridOf(height, width, (x, y) => letterAt(picture, y, height - 1 - x));
}

/** One picture over another, with its top left corner at `left`, `top`. It may reach past the right and the bottom. */
export function overlaid(under: Grid, over: Grid, left: number, top: number): Grid {
  const width = Math.max(under.width, left + over.width);
  const height = Math.max(under.height, top + over.height);
  return gridOf(width, height, (x, y) => {
    const letter = letterAt(over, x - left, y - top);
    return letter === CLEAR ? letterAt(under, x, y) : letter;
  });
}

/** One picture on top of the next, such as a body on its legs. */
export function stacked(...parts: readonly Grid[]): Grid {
  return fromRows(parts.flatMap((part) => part.rows));
}

/** Without its clear rows, and the clear columns at its sides. */
export function trimmed({ rows }: Grid): Grid {
  const used = rows.filter((row) => /[^.]/.test(row));
  const left = Math.min(...used.map((row) => row.search(/[^.]/)));
  return fromRows(used.map((row) => row.slice(left).replace(/\.+$/, '')));
}

export function gridOf(width: number, height: number, letter: (x: number, y: number) => string): Grid {
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => letter(x, y)).join('');
  return fromRows(Array.from({ length: height }, (_, y) => rowAt(y)));
}

export function letterAt({ rows }: Grid, x: number, y: number): string {
  return rows[y]?.[x] ?? CLEAR;
}
