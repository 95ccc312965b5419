/** From 1 to `MAX_TYPES`, or the type of a max tile. */
export type TileType = number | 'max';

/** Tiles never change: a join makes a new one. So grids, events and observations share them freely. */
export type Tile = readonly [type: TileType, value: number];

/** Rows of tiles, the top one first. It is always full. */
export type Grid = readonly (readonly Tile[])[];

export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface PlacedTile extends Position {
  readonly tile: Tile;
}

export const MAX_TYPES = 13;
/** Tiles along either side of a board. Sets of rows or columns are bit masks, which would allow 31. */
export const MAX_SIDE = 16;
export const MAX_TILE_VALUE = 50;
export const MAX_TILE: Tile = ['max', MAX_TILE_VALUE];

export function typeOf(tile: Tile): TileType {
  return tile[0];
}

export function tileValue(tile: Tile): number {
  return tile[1];
}

export function columnsOf(grid: Grid): number {
  return grid[0]?.length ?? 0;
}

/** Nothing, off the board. */
export function tileAt(grid: Grid, row: number, col: number): Tile | undefined {
  // Engines look a negative index up as a property name, which is many times slower.
  return row < 0 || col < 0 ? undefined : grid[row]?.[col];
}

export function putTile(grid: Tile[][], row: number, col: number, tile: Tile): void {
  const tiles = grid[row];
  if (tiles) tiles[col] = tile;
}

export function copyGrid(grid: Grid): Tile[][] {
  return grid.map((tiles) => tiles.slice());
}
