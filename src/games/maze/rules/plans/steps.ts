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

/** How many steps each tile is from the nearest of some others. */
export class Steps {
  private readonly steps: Int32Array;

  constructor(
    private readonly grid: Grid,
    origins: readonly number[],
  ) {
    this.steps = new Int32Array(grid.open.length).fill(NO_WAY);
    const queue = [...origins];
    for (const origin of origins) this.steps[origin] = 0;
    for (const tile of queue) {
      for (const next of waysFrom(grid, tile)) {
        if (this.steps[next] !== NO_WAY) continue;
        this.steps[next] = this.to(tile) + 1;
        queue.push(next);
      }
    }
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
