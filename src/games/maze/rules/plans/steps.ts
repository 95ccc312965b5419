import { type Grid, NO_CELL } from '../../../../engine/grid.ts';
import { DistanceField, UNREACHABLE } from '../../../../engine/grid-distance.ts';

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

/** A distance field that is read outwards from its goals. Its grid must not change while it is asked. */
export class Steps extends DistanceField {
  constructor(grid: Grid, origins: readonly number[]) {
    super(grid);
    this.setGoals(origins);
  }

  to(tile: number): number {
    return this.distanceAt(tile);
  }

  reaches(tile: number): boolean {
    return this.to(tile) !== UNREACHABLE;
  }

  /** The tiles of a shortest way, from an origin to a tile that is reached. */
  wayTo(end: number): number[] {
    const way: number[] = [];
    for (let tile = end; tile !== NO_CELL; tile = this.stepFrom(tile)) way.push(tile);
    return way.reverse();
  }
}
