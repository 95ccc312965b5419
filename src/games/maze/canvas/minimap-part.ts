// How much of a floor the minimap shows, and how large.
import { type Box, clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { TILE } from '../rules/plans/plan.ts';
import type { Floor } from '../rules/state.ts';

type Extent = Pick<Floor, 'columns' | 'rows'>;

/** In tiles. Of a larger floor, the part around the student is shown. */
const MOST = { width: 65, height: 41 };
/** The panel aims at this share of the surface's width and of its height. */
const SHARE = { width: 0.16, height: 0.2 };
/** In the page's pixels. Where that would take more of the surface than the share, less of the floor is shown. */
const LEAST_TILE = { pixels: 3, share: 0.36 };

/** The pixels of a tile, and how many tiles are shown. */
export function fitTo(
  surface: Size,
  { columns, rows }: Extent,
): { readonly scale: number; readonly size: Size } {
  const width = Math.min(columns, MOST.width);
  const height = Math.min(rows, MOST.height);
  const room = Math.min((surface.width * SHARE.width) / width, (surface.height * SHARE.height) / height);
  const scale = Math.round(Math.max(LEAST_TILE.pixels * (globalThis.devicePixelRatio || 1), room));
  const tilesIn = (pixels: number): number => Math.ceil((pixels * LEAST_TILE.share) / scale);
  const size = {
    width: Math.min(width, tilesIn(surface.width)),
    height: Math.min(height, tilesIn(surface.height)),
  };
  return { scale, size };
}

/** In tiles. */
export function partAround({ columns, rows }: Extent, student: Point, { width, height }: Size): Box {
  return {
    x: clamp(Math.floor(student.x / TILE - width / 2), 0, columns - width),
    y: clamp(Math.floor(student.y / TILE - height / 2), 0, rows - height),
    width,
    height,
  };
}
