import type { Point } from '../../../engine/geometry.ts';
import { cellAt, centreOfCell, createGrid, type Grid, NO_CELL } from '../../../engine/grid.ts';
import { DistanceField, UNREACHABLE } from '../../../engine/grid-distance.ts';
import { isLaneOpen } from '../../../engine/grid-sight.ts';
import type { Sight } from '../rules/observation.ts';
import { PLANETS } from '../rules/planets.ts';
import { gridsOf } from '../rules/terrain/grids.ts';
import { GROUND, type Terrain } from '../rules/terrain/terrain.ts';
import { PLAYER } from '../rules/tuning.ts';

/** How many tiles of the way it looks along, to cut the corners. */
const STRIDES = 4;
/** A little less than the player's width, so that a lane beside a wall that it touches counts as open. */
const LANE_WIDTH = PLAYER.size - 2;
/** How far round, in tiles, it will go to keep off a rift. */
const LONGEST_DETOUR = 8;
/** In tiles. */
const LARGEST_GOAL = 60;

/** Finds the way over one map. */
export class Route {
  readonly terrain: Terrain;
  private readonly shortest: DistanceField;
  /** Keeps off rifts, where there are any. */
  private readonly safest: DistanceField | undefined;
  private goalCell = NO_CELL;

  constructor({ terrain, planet }: Sight) {
    const { ground } = gridsOf(terrain);
    this.terrain = terrain;
    this.shortest = new DistanceField(ground);
    const isFirm = (cell: number): boolean => terrain.tiles[cell] === GROUND;
    this.safest =
      PLANETS[planet].hazard === 'rift' ? new DistanceField(createGrid(ground, isFirm)) : undefined;
  }

  /** The goal itself if the way there is straight, or else the furthest part of the way that is. */
  waypoint(from: Point, goal: Point): Point {
    if (isStraight((this.safest ?? this.shortest).grid, from, goal)) return goal;
    this.aimAt(goal);
    const start = cellAt(this.shortest.grid, from);
    const field = this.fieldFrom(start);
    let waypoint = goal;
    let cell = field.strideFrom(start);
    for (let stride = 0; stride < STRIDES && cell !== NO_CELL; stride++) {
      const centre = centreOfCell(field.grid, cell);
      if (stride > 0 && !isStraight(field.grid, from, centre)) break;
      waypoint = centre;
      cell = field.strideFrom(cell);
    }
    return waypoint;
  }

  private fieldFrom(cell: number): DistanceField {
    const { safest, shortest } = this;
    const safeSteps = safest?.distanceAt(cell) ?? UNREACHABLE;
    return safest && safeSteps <= shortest.distanceAt(cell) + LONGEST_DETOUR ? safest : shortest;
  }

  private aimAt(goal: Point): void {
    const cell = cellAt(this.shortest.grid, goal);
    if (cell === this.goalCell) return;
    this.goalCell = cell;
    const cells = this.cellsOf(cell);
    this.shortest.setGoals(cells);
    this.safest?.setGoals(cells);
  }

  /** Any side of a building will do, and the shore of a pool that a flier hangs over. */
  private cellsOf(goal: number): number[] {
    const { columns, tiles } = this.terrain;
    const cells = [goal];
    if (this.shortest.grid.open[goal] === 1) return cells;
    for (const cell of cells) {
      for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
        if (tiles[next] === tiles[goal] && !cells.includes(next)) cells.push(next);
      }
      if (cells.length >= LARGEST_GOAL) break;
    }
    return cells;
  }
}

function isStraight(grid: Grid, from: Point, to: Point): boolean {
  return isLaneOpen(grid, from, to, LANE_WIDTH);
}
