// What is where on a floor, by tile. It follows from the floor alone, so it is no part of the state.

import { derived } from '../../../engine/derived.ts';
import type { Point } from '../../../engine/geometry.ts';
import { cellAt, type Grid, NO_CELL } from '../../../engine/grid.ts';
import { gridOf } from './plans/plan.ts';
import type { Door, Floor, Item } from './state.ts';
import { TILE } from './tuning.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from './ways.ts';

export interface Layout {
  /** A door is closed here until the student has opened it. */
  readonly grid: Grid;
  readonly doors: ReadonlyMap<number, Door>;
  readonly exits: ReadonlySet<number>;
  readonly items: Map<number, Item>;
}

function survey(floor: Floor): Layout {
  const grid = gridOf(floor.plan, 0);
  for (const door of floor.doors) if (door.isOpen) grid.open[door.tile] = 1;
  return {
    grid,
    doors: new Map(floor.doors.map((door) => [door.tile, door])),
    exits: new Set(floor.exits.map((exit) => cellAt(grid, exit))),
    items: new Map(floor.items.map((item) => [item.tile, item])),
  };
}

export const layoutOf = derived(survey);

/** `NO_CELL` beyond the edge of the plan. */
export function tileBeside({ columns, open }: Grid, tile: number, way: Way): number {
  switch (way) {
    case UP:
      return tile >= columns ? tile - columns : NO_CELL;
    case DOWN:
      return tile + columns < open.length ? tile + columns : NO_CELL;
    case LEFT:
      return tile % columns > 0 ? tile - 1 : NO_CELL;
    case RIGHT:
      return tile % columns < columns - 1 ? tile + 1 : NO_CELL;
  }
}

/** Whether two things are nearer than a reach, both across and down. */
export function isWithin(one: Point, other: Point, reach: number): boolean {
  return Math.abs(one.x - other.x) < reach && Math.abs(one.y - other.y) < reach;
}

/** How far beyond the middle of its tile something is, measured along a way. */
export function pastMiddle({ x, y }: Point, way: Way): number {
  const along = way === UP || way === DOWN ? y : x;
  // The remainder of a fraction takes many times as long as this.
  const offset = along - (Math.floor(along / TILE) + 1 / 2) * TILE;
  return way === RIGHT || way === DOWN ? offset : -offset;
}
