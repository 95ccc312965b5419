// Exits that lie together, as in the middle of a contest maze, are shown as one goal.

import { derived } from '../../engine/derived.ts';
import type { Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';
import { columnsOf, isSolid, LETTERS, letterAt, type Plan, TILE, tilesWith } from './rules/plans/plan.ts';
import { HEADINGS } from './rules/ways.ts';

export interface Goal {
  /** By column and row: its exits, and the single tiles of floor between them. */
  readonly tiles: readonly Point[];
  /** The exit that bears its one sign. */
  readonly middle: Point;
}

function middleOf(exits: readonly Point[]): Point {
  const meanOf = (axis: keyof Point): number =>
    exits.reduce((sum, exit) => sum + exit[axis], 0) / exits.length;
  const mean = { x: meanOf('x'), y: meanOf('y') };
  return exits.reduce((best, exit) =>
    distanceBetween(exit, mean) < distanceBetween(best, mean) ? exit : best,
  );
}

function goalAround(plan: Plan, first: Point): Goal {
  const isExit = ({ x, y }: Point): boolean => letterAt(plan, x, y) === LETTERS.exit;
  const tiles = new Map([[`${first.x} ${first.y}`, first]]);
  const add = (tile: Point): unknown => tiles.set(`${tile.x} ${tile.y}`, tile);
  for (const tile of tiles.values()) {
    if (!isExit(tile)) continue;
    for (const { x, y } of Object.values(HEADINGS)) {
      const next = { x: tile.x + x, y: tile.y + y };
      const beyond = { x: next.x + x, y: next.y + y };
      if (isExit(next)) add(next);
      else if (isExit(beyond) && !isSolid(letterAt(plan, next.x, next.y))) [next, beyond].forEach(add);
    }
  }
  const all = [...tiles.values()];
  return { tiles: all, middle: middleOf(all.filter(isExit)) };
}

export const goalsOf = derived((plan: Plan): readonly Goal[] => {
  const goals: Goal[] = [];
  const columns = columnsOf(plan);
  for (const tile of tilesWith(plan, LETTERS.exit)) {
    const exit = { x: tile % columns, y: Math.floor(tile / columns) };
    const isTaken = goals.some(({ tiles }) => tiles.some(({ x, y }) => x === exit.x && y === exit.y));
    if (!isTaken) goals.push(goalAround(plan, exit));
  }
  return goals;
});

/** The middle of a tile, in px. */
export function placeOfTile({ x, y }: Point): Point {
  return { x: (x + 1 / 2) * TILE, y: (y + 1 / 2) * TILE };
}

/** Where each goal's sign stands, in px. */
export function exitSignsOf(plan: Plan): Point[] {
  return goalsOf(plan).map(({ middle }) => placeOfTile(middle));
}
