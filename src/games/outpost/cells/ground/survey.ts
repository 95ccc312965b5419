// What lies at each place of a map, with the square corners of its tiles rounded off.
import type { Point } from '../../../../engine/geometry.ts';
import { BUILT, GROUND, ROCK, type Terrain, TILE, tileAt, tileIn } from '../../rules/terrain/terrain.ts';

/** In pixels. */
const APRON = 8;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** A rock with no other beside it is drawn as a tree, a boulder or a crystal. */
export function isProp(terrain: Terrain, column: number, row: number): boolean {
  if (tileIn(terrain, column, row) !== ROCK) return false;
  return SIDES.every(([across, down]) => tileIn(terrain, column + across, row + down) !== ROCK);
}

export function isBare(terrain: Terrain, column: number, row: number): boolean {
  return [[0, 0] as const, ...SIDES].every(
    ([across, down]) => tileIn(terrain, column + across, row + down) === GROUND,
  );
}

function floorIn(terrain: Terrain, column: number, row: number): number {
  return isProp(terrain, column, row) ? GROUND : tileIn(terrain, column, row);
}

/** The kind of tile to draw at a place. A corner goes to the kind that lies on both sides of it. */
export function kindAt(terrain: Terrain, { x, y }: Point): number {
  const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  const own = floorIn(terrain, column, row);
  const [across, down] = [x / TILE - column - 0.5, y / TILE - row - 0.5];
  if (own === BUILT || Math.hypot(across, down) <= 0.5) return own;
  const beside = floorIn(terrain, column + Math.sign(across), row);
  return beside === floorIn(terrain, column, row + Math.sign(down)) ? beside : own;
}

/** A building stands on an apron, which shows before it and at its sides. */
export function isPaved(terrain: Terrain, { x, y }: Point): boolean {
  const isBuilt = (across: number, up: number): boolean =>
    tileAt(terrain, { x: x + across, y: y - up }) === BUILT;
  return [-APRON, APRON].some((across) => isBuilt(across, APRON) && isBuilt(across, 2 * TILE));
}

/** Broad and low, because a scroll costs by the edges that cross a row. Lengths are in pixels. */
export function isPatch({ x, y }: Point): boolean {
  return Math.sin(x / 71 + 2 * Math.sin(y / 97)) + Math.sin(y / 37 + 1.5 * Math.sin(x / 113)) > 0.75;
}
