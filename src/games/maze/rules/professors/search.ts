import { derived } from '../../../../engine/derived.ts';
import { type Grid, NO_CELL } from '../../../../engine/grid.ts';

/** A search looks at no more tiles than this, so that it costs the same in a maze of any size. */
const MOST_TILES = 2048;
const UNVISITED = -1;

/** Scratch space: the tile from which each was reached. Every search leaves it all unvisited again. */
const scratchFor = derived((grid: Grid) => new Int32Array(grid.open.length).fill(UNVISITED));

function isVisited(cameFrom: Int32Array, tile: number): boolean {
  return tile !== NO_CELL && cameFrom[tile] !== UNVISITED;
}

function tilesApart({ columns }: Grid, one: number, other: number): number {
  const across = (one % columns) - (other % columns);
  const down = Math.floor(one / columns) - Math.floor(other / columns);
  return Math.abs(across) + Math.abs(down);
}

/** The tiles that a search comes to, in order. It stops once it has the goal, or at its limit. */
function spread({ columns, open }: Grid, cameFrom: Int32Array, from: number, goal: number): number[] {
  const found = [from];
  const visit = (next: number, tile: number): void => {
    if (open[next] !== 1 || cameFrom[next] !== UNVISITED) return;
    cameFrom[next] = tile;
    found.push(next);
  };
  cameFrom[from] = from;
  for (const tile of found) {
    if (isVisited(cameFrom, goal) || found.length >= MOST_TILES) break;
    const column = tile % columns;
    // Clockwise from up, which settles ties.
    if (tile >= columns) visit(tile - columns, tile);
    if (column < columns - 1) visit(tile + 1, tile);
    if (tile + columns < open.length) visit(tile + columns, tile);
    if (column > 0) visit(tile - 1, tile);
  }
  return found;
}

/** The first, of several that are as near. */
function nearestTo(goal: number, tiles: readonly number[], grid: Grid): number {
  return tiles.reduce((nearest, tile) =>
    tilesApart(grid, tile, goal) < tilesApart(grid, nearest, goal) ? tile : nearest,
  );
}

/**
 * A shortest walk to a goal, or else to the nearest place to it that was found, with the first step last.
 * From that place itself, it is just that place.
 */
export function findRoute(grid: Grid, from: number, goal: number): number[] {
  const cameFrom = scratchFor(grid);
  const found = spread(grid, cameFrom, from, goal);
  const end = isVisited(cameFrom, goal) ? goal : nearestTo(goal, found, grid);
  const route = [end];
  for (let tile = cameFrom[end] ?? from; tile !== from; tile = cameFrom[tile] ?? from) route.push(tile);
  for (const tile of found) cameFrom[tile] = UNVISITED;
  return route;
}
