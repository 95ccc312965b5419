// What each tile of a plan is to a painter.

import type { Box } from '../../../../engine/geometry.ts';
import { TILE_PIXELS } from '../../look.ts';
import { isInRoom, LETTERS, type Plan } from '../../rules/plans/plan.ts';

/** A tile's side, in pixels of the art. */
export const SIDE = TILE_PIXELS;

/** A wall's front is decorated in bays of at most so many tiles. */
const BAY_TILES = 4;
/** A room is measured no further than this, in tiles. */
const ROOM_REACH = 12;

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ right, down })));

export class Survey {
  constructor(private readonly plan: Plan) {}

  /** Nothing outside the plan. */
  letterAt(x: number, y: number): string | undefined {
    return this.plan.rows[y]?.[x];
  }

  /** Floor, with or without something on it. */
  isFloor(x: number, y: number): boolean {
    return (this.letterAt(x, y) ?? LETTERS.wall) !== LETTERS.wall;
  }

  /** Where a plan leaves its edge open, the edge still blocks, so a wall is shown beyond it. */
  isWall(x: number, y: number): boolean {
    const letter = this.letterAt(x, y);
    if (letter !== undefined) return letter === LETTERS.wall;
    return AROUND.some(
      ({ right, down }) =>
        this.isFloor(x + right, y + down) && this.letterAt(x + right, y + down) !== LETTERS.exit,
    );
  }

  /** Whether the wall's front is seen, and not just its top. */
  hasFront(x: number, y: number): boolean {
    return this.isWall(x, y) && !this.isWall(x, y + 1);
  }

  isRoom(x: number, y: number): boolean {
    return isInRoom(this.plan, x, y);
  }

  /** The first column and the length of the stretch of front that is decorated together with this tile. */
  bayAt(x: number, y: number): { readonly first: number; readonly tiles: number } {
    const isRoom = this.isRoom(x, y + 1);
    const isAlike = (column: number): boolean =>
      this.hasFront(column, y) && this.isRoom(column, y + 1) === isRoom;
    let start = x;
    let end = x + 1;
    while (isAlike(start - 1)) start--;
    while (isAlike(end)) end++;
    const share = (end - start) / Math.ceil((end - start) / BAY_TILES);
    const edge = (bay: number): number => start + Math.round(bay * share);
    let bay = 0;
    while (edge(bay + 1) <= x) bay++;
    return { first: edge(bay), tiles: edge(bay + 1) - edge(bay) };
  }

  /** Room floor in a block at least two tiles each way, which leaves doorways out. */
  isInBlock(x: number, y: number): boolean {
    const isBlock = (right: number, down: number): boolean =>
      this.isRoom(x + right, y) && this.isRoom(x, y + down) && this.isRoom(x + right, y + down);
    return this.isRoom(x, y) && (isBlock(1, 1) || isBlock(-1, -1) || isBlock(1, -1) || isBlock(-1, 1));
  }

  /** The room that a tile is in, in tiles from that tile. */
  roomAround(x: number, y: number): Box {
    const reach = (right: number, down: number): number => {
      let tiles = 0;
      while (tiles < ROOM_REACH && this.isInBlock(x + right * (tiles + 1), y + down * (tiles + 1))) tiles++;
      return tiles;
    };
    const left = reach(-1, 0);
    const up = reach(0, -1);
    return { x: -left, y: -up, width: left + 1 + reach(1, 0), height: up + 1 + reach(0, 1) };
  }
}
