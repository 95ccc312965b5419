// Cells and grids of them. A grid is never changed in place, so that undo can share its rows.
import type { Cell, Cells, Layer, Sheet } from '../../cartridge/blueprint.ts';
import { lerp, type Point, type Size } from '../../engine/geometry.ts';

export type Axis = 'across' | 'down';

export function cellOf(brush: string, amount: number | undefined): Cell {
  return amount === undefined ? brush : `${brush}:${amount}`;
}

export function partsOf(cell: Cell): { brush: string; amount: number | undefined } {
  const [, brush = cell, amount] = /^(.+):(\d+)$/.exec(cell) ?? [];
  return { brush, amount: amount === undefined ? undefined : Number(amount) };
}

export function sizeOf({ layers: [cells = []] }: Sheet): Size {
  return { width: cells[0]?.length ?? 0, height: cells.length };
}

export function gridOf({ width, height }: Size, cellAt: (x: number, y: number) => Cell): Cells {
  return Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_cell, x) => cellAt(x, y)),
  );
}

/** The same grid, where that changes nothing. Places outside it are passed over. */
export function painted(cells: Cells, places: readonly Point[], cell: Cell): Cells {
  const changed = new Map<number, Cell[]>();
  for (const { x, y } of places) {
    const row = cells[y];
    if (row?.[x] === undefined || row[x] === cell) continue;
    const copy = changed.get(y) ?? [...row];
    copy[x] = cell;
    changed.set(y, copy);
  }
  return changed.size === 0 ? cells : cells.map((row, y) => changed.get(y) ?? row);
}

export function placesOf(cells: Cells, matches: (cell: Cell) => boolean): Point[] {
  return cells.flatMap((row, y) => row.flatMap((cell, x) => (matches(cell) ? [{ x, y }] : [])));
}

/** All the like cells that are joined to this one by their sides. */
export function regionAt(cells: Cells, start: Point): Point[] {
  const kind = cells[start.y]?.[start.x];
  if (kind === undefined) return [];
  const width = cells[0]?.length ?? 0;
  const seen = new Set([start.y * width + start.x]);
  const region = [start];
  for (const { x, y } of region) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const index = next.y * width + next.x;
      if (cells[next.y]?.[next.x] !== kind || seen.has(index)) continue;
      seen.add(index);
      region.push(next);
    }
  }
  return region;
}

/** Both ends are included. A quick hand skips cells between two reports. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(lerp(from.x, to.x, step / steps)),
    y: Math.round(lerp(from.y, to.y, step / steps)),
  }));
}

export function flipped(cells: Cells, axis: Axis): Cells {
  return axis === 'across' ? cells.map((row) => row.toReversed()) : cells.toReversed();
}

export function cleared(cells: Cells, { blank, rim = blank }: Layer): Cells {
  const isEdge = (index: number, { length }: readonly unknown[]): boolean =>
    index === 0 || index === length - 1;
  return cells.map((row, y) => row.map((_, x) => (isEdge(x, row) || isEdge(y, cells) ? rim : blank)));
}

/** Grows or is cut at the right and the bottom, inside the layer's rim where the grid has one. */
export function resized(cells: Cells, size: Size, { blank, rim }: Layer): Cells {
  const width = cells[0]?.length ?? 0;
  const hasRightRim = cells.every((row) => row.at(-1) === rim);
  const hasBottomRim = cells.at(-1)?.every((cell) => cell === rim) === true;
  const hasLeftRim = cells.every((row) => row[0] === rim);
  const hasTopRim = cells[0]?.every((cell) => cell === rim) === true;
  const kept = { width: width - Number(hasRightRim), height: cells.length - Number(hasBottomRim) };
  return gridOf(size, (x, y) => {
    const isOnRim =
      (hasLeftRim && x === 0) ||
      (hasTopRim && y === 0) ||
      (hasRightRim && x === size.width - 1) ||
      (hasBottomRim && y === size.height - 1);
    if (isOnRim) return rim ?? blank;
    return (x < kept.width && y < kept.height ? cells[y]?.[x] : undefined) ?? blank;
  });
}

/** Whether a resize has cut off anything that was drawn. */
export function isCropped(before: Cells, after: Cells, layer: Layer): boolean {
  const size = { width: before[0]?.length ?? 0, height: before.length };
  const restored = resized(after, size, layer);
  return before.some((row, y) => row.some((cell, x) => cell !== restored[y]?.[x]));
}
