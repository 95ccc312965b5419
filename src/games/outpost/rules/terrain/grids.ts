import { createGrid, type Grid } from '../../../../engine/grid.ts';
import { isSolid, isWalkable, ROCK, type Terrain, TILE } from './terrain.ts';

/** A terrain as the engine's searches need it. */
interface Grids {
  /** Open to walkers. */
  readonly ground: Grid;
  /** Open to fliers, shots and sight. */
  readonly air: Grid;
}

const known = new WeakMap<Terrain, Grids>();

export function gridWhere({ columns, rows, tiles }: Terrain, isOpen: (tile: number) => boolean): Grid {
  return createGrid({ columns, rows, cellSize: TILE }, (cell) => isOpen(tiles[cell] ?? ROCK));
}

export function gridsOf(terrain: Terrain): Grids {
  const kept = known.get(terrain);
  if (kept) return kept;
  const grids = { ground: gridWhere(terrain, isWalkable), air: gridWhere(terrain, (tile) => !isSolid(tile)) };
  known.set(terrain, grids);
  return grids;
}
