import { createGrid, type Grid } from '../../../../engine/grid.ts';
import type { Size } from './floors.ts';
import { isSolid, TILE, WALL_CODE } from './plan.ts';

/** A rectangle of cells. */
export interface Block extends Size {
  readonly left: number;
  readonly top: number;
}

/** A floor while it is being drawn. It starts as solid wall, and its cells are the tiles at odd places. */
export class Draft {
  readonly columns: number;
  /** Open wherever the floor is not solid, doors included. It follows every change. */
  readonly grid: Grid;
  /** Of each tile's letter. Codes are far quicker to make rows of than letters are to join. */
  private readonly codes: number[];

  constructor({ across, down }: Size) {
    this.columns = 2 * across + 1;
    this.grid = createGrid({ columns: this.columns, rows: 2 * down + 1, cellSize: TILE }, () => false);
    this.codes = new Array<number>(this.grid.open.length).fill(WALL_CODE);
  }

  at(tile: number): string {
    return String.fromCharCode(this.codes[tile] ?? WALL_CODE);
  }

  put(tile: number, letter: string): void {
    this.codes[tile] = letter.charCodeAt(0);
    this.grid.open[tile] = isSolid(letter) ? 0 : 1;
  }

  tileOf(across: number, down: number): number {
    return (2 * down + 1) * this.columns + 2 * across + 1;
  }

  /** The tiles of a block's cells, in reading order. */
  cellsOf({ left, top, across, down }: Block): number[] {
    const cells: number[] = [];
    for (let row = top; row < top + down; row++) {
      for (let column = left; column < left + across; column++) cells.push(this.tileOf(column, row));
    }
    return cells;
  }

  /** What to add to a cell's tile to come to the wall on each side that has another cell of the block behind it. */
  sidesOf(cell: number, { left, top, across, down }: Block): number[] {
    const column = ((cell % this.columns) - 1) / 2;
    const row = (Math.floor(cell / this.columns) - 1) / 2;
    const sides: number[] = [];
    if (column > left) sides.push(-1);
    if (column < left + across - 1) sides.push(1);
    if (row > top) sides.push(-this.columns);
    if (row < top + down - 1) sides.push(this.columns);
    return sides;
  }

  rows(): string[] {
    return Array.from({ length: this.grid.rows }, (_, row) =>
      String.fromCharCode(...this.codes.slice(row * this.columns, (row + 1) * this.columns)),
    );
  }
}
