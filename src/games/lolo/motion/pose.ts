import type { Point } from '../../../engine/geometry.ts';
import type { Grid, Position, Tile } from '../rules/grid.ts';
import { playableGroups } from '../rules/groups.ts';

/** Where to draw a tile: `x` is its column and `y` its row, in fractions. A fresh tile starts above row 0. */
export interface Pose extends Readonly<Point> {
  readonly tile: Tile;
  /** Whether it could be joined when the board last stood still, or for a fresh tile, when it next does. */
  readonly isPlayable: boolean;
  /** 1 as a rule; more for a tile that has just been made, or is about to explode. */
  readonly size: number;
}

/** One part of a move, such as the slide or a fall. */
export interface Beat {
  readonly seconds: number;
  /** From back to front, so many seconds into the beat. */
  posesAt(seconds: number): readonly Pose[];
}

export function isAt({ x, y }: Point, { row, col }: Position): boolean {
  return x === col && y === row;
}

export function without(poses: readonly Pose[], positions: readonly Position[]): Pose[] {
  return poses.filter((pose) => !positions.some((position) => isAt(pose, position)));
}

/** A board at rest, in reading order. */
export function restingPoses(grid: Grid, minGroup: number): Pose[] {
  const playable = playableGroups(grid, minGroup).flat();
  const playableKeys = new Set(playable.map(({ row, col }) => `${row} ${col}`));
  return grid.flatMap((tiles, y) =>
    tiles.map((tile, x) => ({ tile, x, y, isPlayable: playableKeys.has(`${y} ${x}`), size: 1 })),
  );
}
