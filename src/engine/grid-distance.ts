import { type Grid, NO_CELL } from './grid.ts';

/** The distance of a cell with no way to a goal: further than any other. */
export const UNREACHABLE = 0x3fff_ffff;

/**
 * How many steps, across or down, each cell of a grid is from the nearest goal. The breadth-first search goes
 * only as far as the questions need, and no answer depends on what was asked before. It is scratch space and
 * no part of a game's state.
 */
export class DistanceField {
  private readonly distances: Int32Array;
  private readonly queue: Int32Array;
  private searched = 0;
  private queued = 0;

  constructor(readonly grid: Grid) {
    const cells = grid.open.length;
    // A buffer is dear to make and to free, so the two share one.
    const space = new Int32Array(2 * cells);
    this.distances = space.subarray(0, cells).fill(UNREACHABLE);
    this.queue = space.subarray(cells);
  }

  /** Forgets the earlier goals. A goal may be a closed cell, such as a door. */
  setGoals(goals: readonly number[]): this {
    if (this.queued > 0) this.distances.fill(UNREACHABLE);
    this.searched = 0;
    this.queued = 0;
    for (const goal of goals) {
      if (this.distances[goal] !== UNREACHABLE) continue;
      this.distances[goal] = 0;
      this.queue[this.queued++] = goal;
    }
    return this;
  }

  distanceAt(cell: number): number {
    if (this.grid.open[cell] === 1) this.searchUntil(cell, UNREACHABLE);
    return this.distances[cell] ?? UNREACHABLE;
  }

  /** It searches no further than so many steps, so its cost does not grow with the grid. */
  isWithin(cell: number, steps: number): boolean {
    if (this.grid.open[cell] === 1) this.searchUntil(cell, steps);
    return (this.distances[cell] ?? UNREACHABLE) <= steps;
  }

  /** The next cell, across or down, of a shortest way. `NO_CELL` at a goal, or where there is no way. */
  stepFrom(cell: number): number {
    const distance = this.distanceAt(cell);
    if (distance === 0 || distance === UNREACHABLE) return NO_CELL;
    return cell + (this.stepAcross(cell, distance) || this.stepUpOrDown(cell, distance));
  }

  /** As `stepFrom`, but diagonal where that saves a step and cuts no corner. */
  strideFrom(cell: number): number {
    const distance = this.distanceAt(cell);
    if (distance === 0 || distance === UNREACHABLE) return NO_CELL;
    const across = this.stepAcross(cell, distance);
    const upOrDown = this.stepUpOrDown(cell, distance);
    const diagonal = cell + across + upOrDown;
    return this.distances[diagonal] === distance - 2 ? diagonal : cell + (across || upOrDown);
  }

  /** What to add to a cell to come one step nearer, or 0. */
  private stepAcross(cell: number, distance: number): number {
    const column = cell % this.grid.columns;
    if (column > 0 && this.distances[cell - 1] === distance - 1) return -1;
    return column < this.grid.columns - 1 && this.distances[cell + 1] === distance - 1 ? 1 : 0;
  }

  private stepUpOrDown(cell: number, distance: number): number {
    const { columns } = this.grid;
    if (cell >= columns && this.distances[cell - columns] === distance - 1) return -columns;
    return this.distances[cell + columns] === distance - 1 ? columns : 0;
  }

  /** Once a cell has its distance, so has every nearer one. */
  private searchUntil(wanted: number, mostSteps: number): void {
    const { distances, queue } = this;
    const { columns, open } = this.grid;
    let { searched, queued } = this;
    while (distances[wanted] === UNREACHABLE && searched < queued) {
      const cell = queue[searched] ?? 0;
      const next = (distances[cell] ?? 0) + 1;
      if (next > mostSteps) break;
      searched += 1;
      const column = cell % columns;
      if (column > 0 && open[cell - 1] === 1) queued = this.reach(cell - 1, next, queued);
      if (column < columns - 1 && open[cell + 1] === 1) queued = this.reach(cell + 1, next, queued);
      if (cell >= columns && open[cell - columns] === 1) queued = this.reach(cell - columns, next, queued);
      if (cell + columns < open.length && open[cell + columns] === 1) {
        queued = this.reach(cell + columns, next, queued);
      }
    }
    this.searched = searched;
    this.queued = queued;
  }

  /** Returns the queue's new length. */
  private reach(cell: number, distance: number, queued: number): number {
    if (this.distances[cell] !== UNREACHABLE) return queued;
    this.distances[cell] = distance;
    this.queue[queued] = cell;
    return queued + 1;
  }
}
