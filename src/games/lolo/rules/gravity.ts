import { pickWeighted } from '../../../engine/weighted.ts';
import type { Emit, Fall } from './events.ts';
import { type Grid, type Position, putTile, type Tile, tileAt } from './grid.ts';
import { rulesOfMode } from './modes.ts';
import type { LoloState } from './state.ts';

const HIGHEST_BIT = 31;

/** For each column, a bit for each row that has lost its tile. */
function gapsOf(holes: readonly Position[], grid: Grid): number[] {
  const gaps = grid[0]?.map(() => 0) ?? [];
  for (const { row, col } of holes) gaps[col] = (gaps[col] ?? 0) | (1 << row);
  return gaps;
}

/** Lets a column's survivors down, and returns how many rows are left empty above them. */
function dropColumn(grid: Tile[][], col: number, gaps: number, falls: Fall[]): number {
  let drop = 0;
  // Nothing below the lowest gap moves.
  for (let row = HIGHEST_BIT - Math.clz32(gaps); row >= 0; row--) {
    if (gaps & (1 << row)) {
      drop += 1;
      continue;
    }
    const tile = tileAt(grid, row, col);
    if (!tile) continue;
    putTile(grid, row + drop, col, tile);
    falls.push({ tile, col, from: row, to: row + drop });
  }
  return drop;
}

/** Takes out the tiles at `holes`. The survivors fall straight down, and fresh tiles fill the top. */
export function fallAndFill(state: LoloState, holes: readonly Position[], emit: Emit): void {
  const { grid, random, spawn } = state;
  const { freshTile } = rulesOfMode(state.mode).tiles;
  const gapsByColumn = gapsOf(holes, grid);
  const falls: Fall[] = [];
  const fresh: Fall[] = [];
  for (let col = 0; col < gapsByColumn.length; col++) {
    const gaps = gapsByColumn[col] ?? 0;
    if (gaps === 0) continue;
    const drop = dropColumn(grid, col, gaps, falls);
    for (let row = drop - 1; row >= 0; row--) {
      const tile = freshTile(pickWeighted(random, spawn));
      putTile(grid, row, col, tile);
      fresh.push({ tile, col, from: row - drop, to: row });
    }
  }
  emit({ type: 'fall', falls, fresh });
}

/** Where the tile at a position comes to rest once `holes` are taken out. */
export function landingOf({ row, col }: Position, holes: readonly Position[]): Position {
  return { row: row + holes.filter((hole) => hole.col === col && hole.row > row).length, col };
}
