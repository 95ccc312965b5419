import type { Point } from './geometry.ts';

/** Which squares of a tiled map are open to something. A cell is a square's index, row by row. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** The side of a cell, in the game's units. */
  readonly cellSize: number;
  /** 1 for an open cell, 0 for a closed one. */
  readonly open: Uint8Array;
}

/** What lies outside a grid. It is never open. */
export const NO_CELL = -1;

export function createGrid(shape: Omit<Grid, 'open'>, isOpen: (cell: number) => boolean): Grid {
  const { columns, rows, cellSize } = shape;
  const open = new Uint8Array(columns * rows);
  for (let cell = 0; cell < open.length; cell++) open[cell] = isOpen(cell) ? 1 : 0;
  return { columns, rows, cellSize, open };
}

export function cellAt({ columns, rows, cellSize }: Grid, { x, y }: Point): number {
  const column = Math.floor(x / cellSize);
  const row = Math.floor(y / cellSize);
  return column < 0 || row < 0 || column >= columns || row >= rows ? NO_CELL : row * columns + column;
}

export function centreOfCell({ columns, cellSize }: Grid, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * cellSize, y: (Math.floor(cell / columns) + 0.5) * cellSize };
}

export function isOpenCell(grid: Grid, cell: number): boolean {
  return cell !== NO_CELL && grid.open[cell] === 1;
}
