import type { Grid } from '../../../../engine/grid.ts';

/** The steps to a tile that cannot be reached. */
export const NO_WAY = 0x7fff_ffff;

/** The open tiles beside a tile. */
export function waysFrom({ columns, open }: Grid, tile: number): number[] {
  const column = tile % columns;
  const ways: number[] = [];
  if (column > 0 && open[tile - 1] === 1) ways.push(tile - 1);
  if (column < columns - 1 && open[tile + 1] === 1) ways.push(tile + 1);
  if (tile >= columns && open[tile - columns] === 1) ways.push(tile - columns);
  if (open[tile + columns] === 1) ways.push(tile + columns);
  return ways;
}

/** Breadth first. It makes nothing for each tile, since the largest floor has a quarter of a million. */
function flood({ columns, open }: Grid, origins: readonly number[]): Int32Array {
  const steps = new Int32Array(open.length).fill(NO_WAY);
  const queue = new Int32Array(open.length + origins.length);
  let queued = 0;
  const reach = (tile: number, count: number): void => {
    if (open[tile] === 0 || steps[tile] !== NO_WAY) return;
    steps[tile] = count;
    queue[queued++] = tile;
  };
  // An origin may be closed, as an exit or a door is.
  for (const origin of origins) {
    steps[origin] = 0;
    queue[queued++] = origin;
  }
  for (let searched = 0; searched < queued; searched++) {
    const tile = queue[searched] ?? 0;
    const next = (steps[tile] ?? 0) + 1;
    const column = tile % columns;
    if (column > 0) reach(tile - 1, next);
    if (column < columns - 1) reach(tile + 1, next);
    if (tile >= columns) reach(tile - columns, next);
    if (tile + columns < open.length) reach(tile + columns, next);
  }
  return steps;
}

/** How many steps each tile is from the nearest of some others. */
export class Steps {
  private readonly steps: Int32Array;

  constructor(
    private readonly grid: Grid,
    origins: readonly number[],
  ) {
    this.steps = flood(grid, origins);
  }

  to(tile: number): number {
    return this.steps[tile] ?? NO_WAY;
  }

  reaches(tile: number): boolean {
    return this.to(tile) !== NO_WAY;
  }

  /** The tiles of a shortest way, from an origin to a tile that is reached. */
  wayTo(end: number): number[] {
    const way = [end];
    for (const tile of way) {
      const nearer = waysFrom(this.grid, tile).find((next) => this.to(next) < this.to(tile));
      if (nearer !== undefined) way.push(nearer);
    }
    return way.reverse();
  }
}
