import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { remembered } from '../../../draw/remembered.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Pose } from '../motion/pose.ts';
import { MAX_SIDE, type TileType, typeOf } from '../rules/grid.ts';

/** Tiles that are drawn as one shape, in reading order. A loose tile is a piece by itself. */
export type Piece = readonly [Pose, ...Pose[]];

/** Places closer than one part in so many of a tile count as the same. */
const FINENESS = 1000;
const NEIGHBOURS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** More than the places across a board and beside it. */
const PLACES_ACROSS = 2 * MAX_SIDE * FINENESS;

/** A number for each place. */
function slotOf({ x, y }: Pose, step: Point = ORIGIN): number {
  return Math.round((y + step.y) * FINENESS) * PLACES_ACROSS + Math.round((x + step.x) * FINENESS);
}

function canLink({ isPlayable, size }: Pose): boolean {
  return isPlayable && size === 1;
}

function inReadingOrder(a: Pose, b: Pose): number {
  return Math.round(a.y - b.y) || a.x - b.x;
}

/** Playable tiles of a type are linked wherever they are exactly side by side, so a group falls as one. */
export function piecesOf(poses: readonly Pose[]): Piece[] {
  // Sliding tiles can meet in one place. Then the first of them links, and the others stand alone.
  const slotsOf = remembered((_: TileType) => new Map<number, Pose>());
  for (const pose of poses.filter(canLink).reverse()) slotsOf(typeOf(pose.tile)).set(slotOf(pose), pose);
  const unplaced = new Set(poses);
  const pieces: Piece[] = [];
  for (const first of unplaced) {
    const piece: [Pose, ...Pose[]] = [first];
    unplaced.delete(first);
    const linkable = slotsOf(typeOf(first.tile));
    const links = linkable.get(slotOf(first)) === first;
    // The piece is its own queue: the loop goes on to whatever it appends.
    for (const pose of links ? piece : []) {
      for (const step of NEIGHBOURS) {
        const neighbour = linkable.get(slotOf(pose, step));
        if (neighbour && unplaced.delete(neighbour)) piece.push(neighbour);
      }
    }
    pieces.push(piece.sort(inReadingOrder));
  }
  // A swollen tile overlaps its neighbours.
  return pieces.sort(([a], [b]) => a.size - b.size);
}

/** How many columns and rows each of its tiles is from the first. */
export function cellsOf(piece: Piece): Point[] {
  const [first] = piece;
  return piece.map(({ x, y }) => ({ x: Math.round(x - first.x), y: Math.round(y - first.y) }));
}
