import { createGrid, type Grid } from '../../../../engine/grid.ts';
import { isSolid, isWalkable, ROCK, type Terrain, TILE } from './terrain.ts';

/** A terrain as the engine's searches need it. */
interface Grids {
  /** Open to walkers. */
  readonly ground: Grid;
  /** Open to fliers, shots and sight. */
  readonly air: Grid;
  /** Open to something two tiles wide. A cell stands for the block of which it is the top left. */
  readonly wideGround: Grid;
  readonly wideAir: Grid;
}

const known = new WeakMap<Terrain, Grids>();

function gridWhere({ columns, rows, tiles }: Terrain, isOpen: (tile: number) => boolean): Grid {
  return createGrid({ columns, rows, cellSize: TILE }, (cell) => isOpen(tiles[cell] ?? ROCK));
}

/** The four cells of the block of which a cell is the top left. */
export function blockAt({ columns }: Grid, cell: number): number[] {
  return [cell, cell + 1, cell + columns, cell + columns + 1];
}

function widened(grid: Grid): Grid {
  return createGrid(grid, (cell) => blockAt(grid, cell).every((part) => grid.open[part] === 1));
}

/** Worked out afresh, for a map that is still changing. */
export function wideGroundOf(terrain: Terrain): Grid {
  return widened(gridWhere(terrain, isWalkable));
}

export function gridsOf(terrain: Terrain): Grids {
  const kept = known.get(terrain);
  if (kept) return kept;
  const ground = gridWhere(terrain, isWalkable);
  const air = gridWhere(terrain, (tile) => !isSolid(tile));
  const grids = { ground, air, wideGround: widened(ground), wideAir: widened(air) };
  known.set(terrain, grids);
  return grids;
}
