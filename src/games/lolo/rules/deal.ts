import { type Random, randomInteger } from '../../../engine/random.ts';
import { pickWeighted } from '../../../engine/weighted.ts';
import type { Content } from './content.ts';
import { columnsOf, putTile, type Tile } from './grid.ts';
import { isStuck } from './groups.ts';
import { MODES } from './modes.ts';
import type { SpawnTable } from './state.ts';

/** With many types or a large least group, chance alone might never deal a move. */
const DEALS_BEFORE_PLANTING = 5;

/** Lays `length` tiles along a path that snakes down the board, so that each touches the last. */
function plantGroup(grid: Tile[][], tile: Tile, length: number, random: Random): void {
  const columns = columnsOf(grid);
  const first = randomInteger(random, 0, grid.length * columns - length);
  for (let place = first; place < first + length; place++) {
    const row = Math.floor(place / columns);
    const along = place % columns;
    putTile(grid, row, row % 2 === 0 ? along : columns - 1 - along, tile);
  }
}

/** A full board that has a move. */
export function deal({ mode, size, min_group }: Content, spawn: SpawnTable, random: Random): Tile[][] {
  const [rows, columns] = size;
  const draw = (): Tile => MODES[mode].tiles.freshTile(pickWeighted(random, spawn));
  for (let deals = 1; ; deals++) {
    const grid = Array.from({ length: rows }, () => Array.from({ length: columns }, draw));
    if (!isStuck(grid, min_group)) return grid;
    if (deals < DEALS_BEFORE_PLANTING) continue;
    plantGroup(grid, draw(), min_group, random);
    return grid;
  }
}
