import {
  columnsOf,
  type Grid,
  type PlacedTile,
  type Tile,
  type TileType,
  tileAt,
  tileValue,
  typeOf,
} from './grid.ts';

/** A bit for each column, a number for each row. */
type Visited = number[];

function noneVisited(grid: Grid): Visited {
  return grid.map(() => 0);
}

function isOfType(tile: Tile | undefined, type: TileType): tile is Tile {
  return tile !== undefined && typeOf(tile) === type;
}

/** Adds the tile at a position to a group, if it is of the group's type and has not been visited. */
function admit(
  group: PlacedTile[],
  type: TileType,
  grid: Grid,
  row: number,
  col: number,
  visited: Visited,
): void {
  const tile = tileAt(grid, row, col);
  if (!isOfType(tile, type)) return;
  const columns = visited[row] ?? 0;
  if (columns & (1 << col)) return;
  visited[row] = columns | (1 << col);
  group.push({ row, col, tile });
}

function spread(
  type: TileType,
  grid: Grid,
  startRow: number,
  startCol: number,
  visited: Visited,
): PlacedTile[] {
  const group: PlacedTile[] = [];
  admit(group, type, grid, startRow, startCol, visited);
  // The group is its own queue: the loop goes on to whatever it appends.
  for (const { row, col } of group) {
    admit(group, type, grid, row - 1, col, visited);
    admit(group, type, grid, row, col - 1, visited);
    admit(group, type, grid, row, col + 1, visited);
    admit(group, type, grid, row + 1, col, visited);
  }
  return group;
}

/** The tile at a position, then the rest of its group, nearest first. Empty off the board. */
export function groupAt(grid: Grid, row: number, col: number): PlacedTile[] {
  const tile = tileAt(grid, row, col);
  return tile ? spread(typeOf(tile), grid, row, col, noneVisited(grid)) : [];
}

/** The groups of at least `minGroup` tiles, in reading order, up to `most` of them. */
export function playableGroups(grid: Grid, minGroup: number, most = Infinity): PlacedTile[][] {
  const visited = noneVisited(grid);
  const columns = columnsOf(grid);
  const groups: PlacedTile[][] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < columns; col++) {
      const tile = tileAt(grid, row, col);
      if (!tile || (visited[row] ?? 0) & (1 << col)) continue;
      // A group's first tile has a mate to its right or below it. Passing over the others saves much time.
      const type = typeOf(tile);
      if (!isOfType(tileAt(grid, row, col + 1), type) && !isOfType(tileAt(grid, row + 1, col), type))
        continue;
      const group = spread(type, grid, row, col, visited);
      if (group.length >= minGroup) groups.push(group);
      if (groups.length >= most) return groups;
    }
  }
  return groups;
}

function matesOf(type: TileType, grid: Grid, row: number, col: number): number {
  let mates = 0;
  if (isOfType(tileAt(grid, row - 1, col), type)) mates += 1;
  if (isOfType(tileAt(grid, row, col - 1), type)) mates += 1;
  if (isOfType(tileAt(grid, row, col + 1), type)) mates += 1;
  if (isOfType(tileAt(grid, row + 1, col), type)) mates += 1;
  return mates;
}

export function isStuck(grid: Grid, minGroup: number): boolean {
  // This is asked after every move, and one tile with its neighbours nearly always settles it.
  const columns = columnsOf(grid);
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < columns; col++) {
      const tile = tileAt(grid, row, col);
      if (tile && 1 + matesOf(typeOf(tile), grid, row, col) >= minGroup) return false;
    }
  }
  return playableGroups(grid, minGroup, 1).length === 0;
}

export function sumOf(group: readonly PlacedTile[]): number {
  let sum = 0;
  for (const { tile } of group) sum += tileValue(tile);
  return sum;
}
