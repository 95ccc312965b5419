import type { Point } from './geometry.ts';
import { cellAt, type Grid, isOpenCell } from './grid.ts';
import { headingTo } from './heading.ts';

/** The share of a line at which it first crosses an edge between cells, along one axis. */
function firstCrossing(start: number, length: number, cellSize: number): number {
  if (length === 0) return Infinity;
  const edge = (Math.floor(start / cellSize) + (length > 0 ? 1 : 0)) * cellSize;
  return (edge - start) / length;
}

/** How much of a line, from 0 to 1, comes before the first closed cell that it enters. */
export function openShare(grid: Grid, from: Point, to: Point): number {
  if (!isOpenCell(grid, cellAt(grid, from))) return 0;
  const { columns, rows, cellSize, open } = grid;
  const width = to.x - from.x;
  const height = to.y - from.y;
  let column = Math.floor(from.x / cellSize);
  let row = Math.floor(from.y / cellSize);
  let nextAcross = firstCrossing(from.x, width, cellSize);
  let nextDown = firstCrossing(from.y, height, cellSize);
  for (;;) {
    const share = Math.min(nextAcross, nextDown);
    if (share >= 1) return 1;
    if (nextAcross < nextDown) {
      column += width > 0 ? 1 : -1;
      nextAcross += cellSize / Math.abs(width);
    } else {
      row += height > 0 ? 1 : -1;
      nextDown += cellSize / Math.abs(height);
    }
    const isInside = column >= 0 && row >= 0 && column < columns && row < rows;
    if (!isInside || open[row * columns + column] === 0) return Math.abs(share);
  }
}

export function isInSight(grid: Grid, from: Point, to: Point): boolean {
  return openShare(grid, from, to) === 1;
}

/** Whether something no wider than a cell fits all along a line: nothing can then lie between its two sides. */
export function isLaneOpen(grid: Grid, from: Point, to: Point, width: number): boolean {
  const heading = headingTo(from, to);
  const x = (-heading.y * width) / 2;
  const y = (heading.x * width) / 2;
  return (
    isInSight(grid, { x: from.x + x, y: from.y + y }, { x: to.x + x, y: to.y + y }) &&
    isInSight(grid, { x: from.x - x, y: from.y - y }, { x: to.x - x, y: to.y - y })
  );
}
