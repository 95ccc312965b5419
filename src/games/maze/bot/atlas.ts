import type { Grid } from '../../../engine/grid.ts';
import { gridOf } from '../rules/plans/plan.ts';
import { Steps } from '../rules/plans/steps.ts';
import type { Floor } from '../rules/state.ts';
import { tileOf } from './stride.ts';

/** Stands for whichever exit is nearest. */
export const ANY_EXIT = -1;

/** The steps to places on one floor, each measured once for each set of doors that can be opened. */
export class Atlas {
  private readonly exits: number[];
  private readonly grids = new Map<number, Grid>();
  private readonly charts = new Map<number, Steps[]>();

  constructor(private readonly floor: Floor) {
    this.exits = floor.exits.map((exit) => tileOf(floor, exit));
  }

  stepsTo(goal: number, piecesHeld: number): Steps {
    const pieces = this.usefulPieces(piecesHeld);
    const charts = this.charts.get(goal) ?? [];
    this.charts.set(goal, charts);
    charts[pieces] ??= new Steps(this.gridFor(pieces), goal === ANY_EXIT ? this.exits : [goal]);
    return charts[pieces];
  }

  /** A chart is as large as the floor, and a floor may have hundreds of items. */
  forgetAllBut(goals: readonly number[]): void {
    for (const goal of this.charts.keys()) {
      if (goal !== ANY_EXIT && !goals.includes(goal)) this.charts.delete(goal);
    }
  }

  private usefulPieces(held: number): number {
    let useful = 0;
    for (const { pieces } of this.floor.doors) if (pieces <= held) useful = Math.max(useful, pieces);
    return useful;
  }

  private gridFor(pieces: number): Grid {
    const known = this.grids.get(pieces);
    if (known) return known;
    const grid = gridOf(this.floor.plan, pieces);
    // An exit ends the floor, so no way leads through one.
    for (const exit of this.exits) grid.open[exit] = 0;
    this.grids.set(pieces, grid);
    return grid;
  }
}
