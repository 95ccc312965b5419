import { derived } from '../../engine/derived.ts';
import { clamp, type Size } from '../../engine/geometry.ts';
import { CLEAR } from '../letter-grid.ts';
import { fromRows, type Sprite } from './dots.ts';

/** Below this, too few of the corners would be seen, and those at random. */
const MIN_SMOOTHED_ZOOM = 1.4;

const doubled = derived(double);

/** The sprite to stretch to so many dots: for a large terminal, one that keeps its slopes and curves. */
export function smoothedFor(picture: Sprite, { width, height }: Size): Sprite {
  if (Math.min(width / picture.width, height / picture.height) < MIN_SMOOTHED_ZOOM) return picture;
  return doubled(picture);
}

/** Where the two neighbours of a dot's corner agree, the corner takes their colour. */
function double({ rows, width, height }: Sprite): Sprite {
  // Its sides are taken to go on, so that a strip of scenery joins up without a nick.
  const letterAt = (x: number, y: number): string => rows[y]?.[clamp(x, 0, width - 1)] ?? CLEAR;
  const cornerAt = (column: number, row: number): string => {
    const [x, y] = [column >> 1, row >> 1];
    const [sideways, upright] = [column % 2 === 0 ? -1 : 1, row % 2 === 0 ? -1 : 1];
    const beside = letterAt(x + sideways, y);
    const isStair =
      beside === letterAt(x, y + upright) &&
      beside !== letterAt(x - sideways, y) &&
      beside !== letterAt(x, y - upright);
    return isStair ? beside : letterAt(x, y);
  };
  const rowAt = (row: number): string =>
    Array.from({ length: 2 * width }, (_, column) => cornerAt(column, row)).join('');
  return fromRows(Array.from({ length: 2 * height }, (_, row) => rowAt(row)));
}
