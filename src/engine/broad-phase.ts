// Collision between boxes that are placed by their centres.
import type { Point, Size } from './geometry.ts';

/** Along one axis. In a hot loop it is quicker than `overlaps`, which reads objects of many shapes. */
export function spansOverlap(one: number, oneLength: number, other: number, otherLength: number): boolean {
  return Math.abs(one - other) * 2 < oneLength + otherLength;
}

/** Boxes that only touch do not overlap. */
export function overlaps(one: Point, oneSize: Size, other: Point, otherSize: Size): boolean {
  return (
    spansOverlap(one.x, oneSize.width, other.x, otherSize.width) &&
    spansOverlap(one.y, oneSize.height, other.y, otherSize.height)
  );
}

const NONE = -1;

/** Comparing and truncating is several times quicker than clamping and rounding, and this runs for every item. */
function cellAlong(place: number, cells: number): number {
  if (place < 0) return 0;
  return place < cells ? place | 0 : cells - 1;
}

/**
 * Finds what a box overlaps without trying every item. Each item is filed in the one cell of a grid that
 * holds its centre, and a search reaches out by the size of the largest. What lies outside the area is filed
 * at its edge. It is scratch space and no part of a game's state: fill it again once the items have moved.
 */
export class BroadPhase<Item extends Point> {
  private readonly cellsPerUnit: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Each cell is a linked list of indices into `items`. */
  private readonly firstInCell: Int32Array;
  private nextInCell = new Int32Array(0);
  private items: readonly Item[] = [];

  constructor(
    area: Size,
    cellSize: number,
    /** No item is wider or taller. */
    private readonly largest: Size,
    private readonly sizeOf: (item: Item) => Size,
  ) {
    this.cellsPerUnit = 1 / cellSize;
    this.columns = Math.ceil(area.width / cellSize);
    this.rows = Math.ceil(area.height / cellSize);
    this.firstInCell = new Int32Array(this.columns * this.rows).fill(NONE);
  }

  /** Items may be added to the list afterwards, and are not found; none may be removed. */
  fill(items: readonly Item[]): void {
    if (this.nextInCell.length < items.length) this.nextInCell = new Int32Array(items.length * 2);
    this.items = items;
    const { firstInCell, nextInCell, cellsPerUnit, columns, rows } = this;
    // For so few cells a loop is quicker than a call to `fill`.
    for (let cell = 0; cell < firstInCell.length; cell++) firstInCell[cell] = NONE;
    let index = 0;
    for (const { x, y } of items) {
      const cell = cellAlong(y * cellsPerUnit, rows) * columns + cellAlong(x * cellsPerUnit, columns);
      nextInCell[index] = firstInCell[cell] ?? NONE;
      firstInCell[cell] = index++;
    }
  }

  /** In an order that depends only on the items. */
  overlapping(centre: Point, size: Size): Item[] {
    const { firstInCell, nextInCell, cellsPerUnit, columns, rows, items } = this;
    const { x, y } = centre;
    const reachX = (size.width + this.largest.width) / 2;
    const reachY = (size.height + this.largest.height) / 2;
    const left = cellAlong((x - reachX) * cellsPerUnit, columns);
    const right = cellAlong((x + reachX) * cellsPerUnit, columns);
    const top = cellAlong((y - reachY) * cellsPerUnit, rows);
    const bottom = cellAlong((y + reachY) * cellsPerUnit, rows);
    const found: Item[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        for (let index = firstInCell[cell] ?? NONE; index !== NONE; index = nextInCell[index] ?? NONE) {
          const item = items[index];
          // Most are ruled out before their size is looked up.
          if (!item || Math.abs(item.x - x) >= reachX || Math.abs(item.y - y) >= reachY) continue;
          if (overlaps(centre, size, item, this.sizeOf(item))) found.push(item);
        }
      }
    }
    return found;
  }
}
