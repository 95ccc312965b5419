import { derived } from '../../../../engine/derived.ts';
import { createGrid, type Grid } from '../../../../engine/grid.ts';
import { isSolid, isWalkable, ROCK, type Terrain, TILE } from './terrain.ts';

/** A terrain as the engine's searches need it. */
interface Grids {
  /** Open to walkers. */
  readonly ground: Grid;
  /** Open to fliers, shots and sight. */
  readonly air: Grid;
}

function gridWhere({ columns, rows, tiles }: Terrain, isOpen: (tile: number) => boolean): Grid {
  return createGrid({ columns, rows, cellSize: TILE }, (cell) => isOpen(tiles[cell] ?? ROCK));
}

/** The four cells of the block of which a cell is the top left. */
export function blockAt({ columns }: Grid, cell: number): number[] {
  return [cell, cell + 1, cell + columns, cell + columns + 1];
}

/** Open to something two tiles wide: a cell stands for its block. Not kept, so it suits an unfinished map. */
export function wideGroundOf(terrain: Terrain): Grid {
  const ground = gridWhere(terrain, isWalkable);
  return createGrid(ground, (cell) => blockAt(ground, cell).every((part) => ground.open[part] === 1));
}

export const gridsOf = derived(
  (terrain: Terrain): Grids => ({
    ground: gridWhere(terrain, isWalkable),
    air: gridWhere(terrain, (tile) => !isSolid(tile)),
  }),
);
