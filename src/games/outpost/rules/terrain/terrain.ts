import type { Point, Size } from '../../../../engine/geometry.ts';

/** The side of a tile, in pixels. */
export const TILE = 16;

export const GROUND = 0;
/** Stops walkers, fliers and shots. */
export const ROCK = 1;
/** Stops walkers; shots and fliers cross it. */
export const POOL = 2;
/** The planet's own: bog, ice, a vent or a rift. It can be walked on. */
export const HAZARD = 3;
/** Under the laboratory and the ship, and as solid as rock. */
export const BUILT = 4;

/** It never changes once it is made, so whatever is worked out from it may be kept. */
export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly tiles: readonly number[];
}

/** Beyond the map all is rock. */
export function tileIn({ columns, rows, tiles }: Terrain, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= columns || row >= rows) return ROCK;
  return tiles[row * columns + column] ?? ROCK;
}

/** The tile under a place given in pixels. */
export function tileAt(terrain: Terrain, { x, y }: Point): number {
  return tileIn(terrain, Math.floor(x / TILE), Math.floor(y / TILE));
}

export function centreOfTile(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** In pixels. */
export function sizeOfTerrain({ columns, rows }: Terrain): Size {
  return { width: columns * TILE, height: rows * TILE };
}

export function isWalkable(tile: number): boolean {
  return tile === GROUND || tile === HAZARD;
}

/** Whether it stops shots, sight and fliers. */
export function isSolid(tile: number): boolean {
  return tile === ROCK || tile === BUILT;
}
