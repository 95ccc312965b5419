// Steering by the mouse. A click becomes a list of tiles, so that every walk has an end.
import type { Point } from '../../engine/geometry.ts';
import { cellAt, centreOfCell, type Grid, isOpenCell } from '../../engine/grid.ts';
import { pastMiddle } from './rules/layout.ts';
import { gridOf, TILE } from './rules/plans/plan.ts';
import { Steps } from './rules/plans/steps.ts';
import { tilesAhead } from './rules/professors/sight.ts';
import type { MazeState } from './rules/state.ts';
import { ELBOW_ROOM } from './rules/tuning.ts';
import { CLOCKWISE, DOWN, LEFT, RIGHT, UP, type Way, wayTo } from './rules/ways.ts';

/** Enough to get round a corner or two. The mouse must not solve the maze. */
const LONGEST_ROUTE_STEPS = 12;

function shortRoute(grid: Grid, start: number, goal: number): number[] | undefined {
  if (!isOpenCell(grid, goal)) return undefined;
  const steps = new Steps(grid, [start]);
  return steps.isWithin(goal, LONGEST_ROUTE_STEPS) ? steps.wayTo(goal) : undefined;
}

/** Along the longer side of the gap, or the shorter if the longer is walled off at once. */
function straightRun(grid: Grid, from: Point, goal: Point): number[] {
  const start = cellAt(grid, from);
  const across = Math.floor(goal.x / TILE) - Math.floor(from.x / TILE);
  const down = Math.floor(goal.y / TILE) - Math.floor(from.y / TILE);
  const level = tilesAhead(grid, start, across > 0 ? RIGHT : LEFT, Math.abs(across));
  const upright = tilesAhead(grid, start, down > 0 ? DOWN : UP, Math.abs(down));
  const [longer, shorter] = Math.abs(down) > Math.abs(across) ? [upright, level] : [level, upright];
  return [start, ...(longer.length > 0 ? longer : shorter)];
}

export class Errand {
  private readonly grid: Grid;
  /** From the tile that the student stood on. */
  private readonly tiles: readonly number[];

  constructor({ floor, student }: MazeState, goal: Point) {
    const grid = gridOf(floor.plan, student.pieces);
    this.grid = grid;
    this.tiles =
      shortRoute(grid, cellAt(grid, student), cellAt(grid, goal)) ?? straightRun(grid, student, goal);
  }

  /** From the middle of one tile to that of the next. Nothing once the errand is run. */
  wayFor(student: Point): Way | undefined {
    const index = this.tiles.indexOf(cellAt(this.grid, student));
    const arrival = this.wayOutOf(index - 1);
    // Astride two lanes, pressing on could slide the student into the wrong one.
    const isInLane = arrival && Math.abs(pastMiddle(student, CLOCKWISE[arrival])) <= ELBOW_ROOM;
    return isInLane && pastMiddle(student, arrival) < 0 ? arrival : this.wayOutOf(index);
  }

  private wayOutOf(index: number): Way | undefined {
    const [tile, next] = [this.tiles[index], this.tiles[index + 1]];
    if (tile === undefined || next === undefined) return undefined;
    return wayTo(centreOfCell(this.grid, tile), centreOfCell(this.grid, next));
  }
}
