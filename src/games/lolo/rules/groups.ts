import { columnsOf, type Grid, type PlacedTile, tileAt, typeOf } from './grid.ts';

/** A bit for each column, a number for each row. */
type Visited = number[];

const STEPS = [
  { down: -1, right: 0 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
  { down: 1, right: 0 },
] as const;

function noneVisited(grid: Grid): Visited {
  return grid.map(() => 0);
}

/** Marks a position, and says whether it was new. */
function visit(visited: Visited, row: number, col: number): boolean {
  const columns = visited[row] ?? 0;
  visited[row] = columns | (1 << col);
  return (columns & (1 << col)) === 0;
}

/** Empty off the board, and where the group has been visited already. */
function spread(grid: Grid, startRow: number, startCol: number, visited: Visited): PlacedTile[] {
  const first = tileAt(grid, startRow, startCol);
  if (!first || !visit(visited, startRow, startCol)) return [];
  const group = [{ row: startRow, col: startCol, tile: first }];
  // The group is its own queue: the loop goes on to whatever it appends.
  for (const member of group) {
    for (const { down, right } of STEPS) {
      const row = member.row + down;
      const col = member.col + right;
      const tile = tileAt(grid, row, col);
      if (tile && typeOf(tile) === typeOf(first) && visit(visited, row, col)) group.push({ row, col, tile });
    }
  }
  return group;
}

/** The tile at a position, then the rest of its group, nearest first. Empty off the board. */
export function groupAt(grid: Grid, row: number, col: number): PlacedTile[] {
  return spread(grid, row, col, noneVisited(grid));
}

/** The groups of at least `minGroup` tiles, in reading order, up to `most` of them. */
export function playableGroups(grid: Grid, minGroup: number, most = Infinity): PlacedTile[][] {
  const visited = noneVisited(grid);
  const columns = columnsOf(grid);
  const groups: PlacedTile[][] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < columns; col++) {
      const group = spread(grid, row, col, visited);
      if (group.length >= minGroup) groups.push(group);
      if (groups.length >= most) return groups;
    }
  }
  return groups;
}

export function isStuck(grid: Grid, minGroup: number): boolean {
  return playableGroups(grid, minGroup, 1).length === 0;
}
