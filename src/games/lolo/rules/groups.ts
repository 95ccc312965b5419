import { columnsOf, type Grid, type PlacedTile, type Tile, tileAt, tileValue, typeOf } from './grid.ts';

/** A bit for each column, a number for each row. */
type Visited = number[];

function noneVisited(grid: Grid): Visited {
  return grid.map(() => 0);
}

const MAX_CODE = 0;
const NO_CODE = -1;

/** A tile's type as a number. Comparing what may be a number or a word is several times slower. */
function codeOf(tile: Tile | undefined): number {
  if (tile === undefined) return NO_CODE;
  const type = typeOf(tile);
  return typeof type === 'number' ? type : MAX_CODE;
}

function isOfType(tile: Tile | undefined, code: number): tile is Tile {
  return codeOf(tile) === code;
}

/** Adds the tile at a position to a group, if it is of the group's type and has not been visited. */
function admit(
  group: PlacedTile[],
  code: number,
  grid: Grid,
  row: number,
  col: number,
  visited: Visited,
): void {
  const tile = tileAt(grid, row, col);
  if (!isOfType(tile, code)) return;
  const columns = visited[row] ?? 0;
  if (columns & (1 << col)) return;
  visited[row] = columns | (1 << col);
  group.push({ row, col, tile });
}

function spread(first: PlacedTile, grid: Grid, visited: Visited): PlacedTile[] {
  const code = codeOf(first.tile);
  const group = [first];
  visited[first.row] = (visited[first.row] ?? 0) | (1 << first.col);
  // The group is its own queue: the loop goes on to whatever it appends.
  for (const { row, col } of group) {
    admit(group, code, grid, row - 1, col, visited);
    admit(group, code, grid, row, col - 1, visited);
    admit(group, code, grid, row, col + 1, visited);
    admit(group, code, grid, row + 1, col, visited);
  }
  return group;
}

/** The tile at a position, then the rest of its group, nearest first. Empty off the board. */
export function groupAt(grid: Grid, row: number, col: number): PlacedTile[] {
  const tile = tileAt(grid, row, col);
  return tile ? spread({ row, col, tile }, grid, noneVisited(grid)) : [];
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
      const code = codeOf(tile);
      if (!isOfType(tileAt(grid, row, col + 1), code) && !isOfType(tileAt(grid, row + 1, col), code))
        continue;
      const group = spread({ row, col, tile }, grid, visited);
      if (group.length >= minGroup) groups.push(group);
      if (groups.length >= most) return groups;
    }
  }
  return groups;
}

/** Whether a tile and its neighbours alone make a group. */
function isHeartOfGroup(grid: Grid, row: number, col: number, minGroup: number): boolean {
  const code = codeOf(tileAt(grid, row, col));
  let size = 1;
  if (isOfType(tileAt(grid, row - 1, col), code)) size += 1;
  if (isOfType(tileAt(grid, row, col - 1), code)) size += 1;
  if (isOfType(tileAt(grid, row, col + 1), code)) size += 1;
  if (isOfType(tileAt(grid, row + 1, col), code)) size += 1;
  return size >= minGroup;
}

export function isStuck(grid: Grid, minGroup: number): boolean {
  // This is asked after every move, and one tile with its neighbours nearly always settles it.
  const columns = columnsOf(grid);
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < columns; col++) if (isHeartOfGroup(grid, row, col, minGroup)) return false;
  }
  return playableGroups(grid, minGroup, 1).length === 0;
}

export function sumOf(group: readonly PlacedTile[]): number {
  let sum = 0;
  for (const { tile } of group) sum += tileValue(tile);
  return sum;
}
