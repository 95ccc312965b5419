import type { Point } from '../../../engine/geometry.ts';
import type { Grid } from '../../../engine/grid.ts';
import { isInSight } from '../../../engine/grid-sight.ts';
import { PENCIL_RANGE, TILE } from '../rules/tuning.ts';
import { HEADINGS, type Way } from '../rules/ways.ts';

/** A longer throw gives its target too much time to walk out of the way. */
const LONGEST_THROW = Math.min(5 * TILE, PENCIL_RANGE);
/** Someone this near to the pencil's line is on it, or may be by the time it comes. */
const LANE_HALF_WIDTH = TILE;

/** How far ahead, in px, a pencil thrown this way may meet someone. Infinity if it cannot. */
export function rangeTo(grid: Grid, from: Point, way: Way, target: Point): number {
  const heading = HEADINGS[way];
  const across = target.x - from.x;
  const down = target.y - from.y;
  const ahead = across * heading.x + down * heading.y;
  const aside = Math.abs(across * heading.y - down * heading.x);
  if (ahead <= 0 || ahead > LONGEST_THROW || aside >= LANE_HALF_WIDTH) return Infinity;
  const meeting = { x: from.x + heading.x * ahead, y: from.y + heading.y * ahead };
  return isInSight(grid, from, meeting) ? ahead : Infinity;
}
