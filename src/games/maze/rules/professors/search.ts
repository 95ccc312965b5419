import { type Grid, isOpenCell } from '../../../../engine/grid.ts';
import { tileBeside } from '../layout.ts';
import { WAYS } from '../ways.ts';

/** A search looks at no more tiles than this, so that it costs the same in a maze of any size. */
const MOST_TILES = 2048;
const UNVISITED = -1;

/** Scratch space: the tile from which each was reached. Every search leaves it all unvisited again. */
const scratch = new WeakMap<Grid, Int32Array>();

function scratchFor(grid: Grid): Int32Array {
  const cameFrom = scratch.get(grid) ?? new Int32Array(grid.open.length).fill(UNVISITED);
  scratch.set(grid, cameFrom);
  return cameFrom;
}

function tilesApart({ columns }: Grid, one: number, other: number): number {
  const across = (one % columns) - (other % columns);
  const down = Math.floor(one / columns) - Math.floor(other / columns);
  return Math.abs(across) + Math.abs(down);
}

/**
 * A shortest walk to a goal, or else to the nearest place to it that was found, with the first step last.
 * From that place itself, it is just that place.
 */
export function findRoute(grid: Grid, from: number, goal: number): number[] {
  const cameFrom = scratchFor(grid);
  const found = [from];
  cameFrom[from] = from;
  let nearest = from;
  let gap = tilesApart(grid, from, goal);
  for (const tile of found) {
    if (gap === 0 || found.length >= MOST_TILES) break;
    for (const way of WAYS) {
      const next = tileBeside(grid, tile, way);
      if (!isOpenCell(grid, next) || cameFrom[next] !== UNVISITED) continue;
      cameFrom[next] = tile;
      found.push(next);
      const apart = tilesApart(grid, next, goal);
      if (apart >= gap) continue;
      nearest = next;
      gap = apart;
    }
  }
  const route = [nearest];
  for (let tile = cameFrom[nearest] ?? from; tile !== from; tile = cameFrom[tile] ?? from) route.push(tile);
  for (const tile of found) cameFrom[tile] = UNVISITED;
  return route;
}
