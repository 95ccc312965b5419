import type { Box, Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { BALL_SIZE, LAYOUT_TOP_ROW, paddleRow, WALL_THICKNESS } from './board.ts';
import { BRICKS, type BrickKind, isBrickKind } from './brick-kinds.ts';
import type { Config } from './config.ts';
import { columnsOf, type Layout } from './layout.ts';
import type { Brick, BricksState, Wall } from './state.ts';

/** Overlaps thinner than this, in cells, are only rounding. */
const TOUCHING = 1e-6;

/** Centres the layout on whole cells, and carries its grid on to both side walls. */
export function buildWall(config: Config, layout: Layout, top = LAYOUT_TOP_ROW): Wall {
  const length = config.brick_length;
  const margin = Math.floor((config.width - columnsOf(layout) * length) / 2);
  const firstColumn = Math.ceil((margin - WALL_THICKNESS) / length);
  const left = margin - firstColumn * length;
  const columns = Math.ceil((config.width - WALL_THICKNESS - left) / length);
  const rows = Array.from({ length: paddleRow(config) + 1 }, () => emptyRow(columns));
  const wall: Wall = { left, rows, breakable: 0, laid: 0, age: 0, healsAt: null };
  for (const [row, characters] of layout.entries()) {
    for (const [column, kind] of [...characters].entries()) {
      if (isBrickKind(kind)) layBrick(config, wall, top + row, firstColumn + column, kind);
    }
  }
  return wall;
}

function emptyRow(columns: number): (Brick | null)[] {
  return Array.from({ length: columns }, () => null);
}

/** In place of any brick that is there. */
export function layBrick(config: Config, wall: Wall, row: number, column: number, kind: BrickKind): Brick {
  const cells = wall.rows[row];
  if (!cells) throw new RangeError(`Row ${row} is not on the board`);
  const old = cells[column];
  if (old) removeBrick(wall, old);
  const start = wall.left + column * config.brick_length;
  const x = Math.max(start, WALL_THICKNESS);
  const width = Math.min(start + config.brick_length, config.width - WALL_THICKNESS) - x;
  const { strength, isBreakable } = BRICKS[kind];
  const brick: Brick = { x, y: row, width, height: 1, column, kind, strength, bonus: null, healsAt: 0 };
  cells[column] = brick;
  wall.breakable += Number(isBreakable);
  wall.laid += Number(isBreakable);
  return brick;
}

export function removeBrick(wall: Wall, brick: Brick): void {
  wall.rows[brick.y]?.fill(null, brick.column, brick.column + 1);
  if (BRICKS[brick.kind].isBreakable) wall.breakable -= 1;
}

/** Moves every brick down a row. */
export function lowerWall(wall: Wall): void {
  for (const brick of bricksOf(wall)) brick.y += 1;
  wall.rows.unshift(emptyRow(wall.rows.pop()?.length ?? 0));
}

/** The column of the grid at a place across the board. */
export function columnAt(config: Config, wall: Wall, x: number): number {
  return Math.floor((x - wall.left) / config.brick_length);
}

export function bricksInRow(wall: Wall, row: number): Brick[] {
  return wall.rows[row]?.filter((brick) => brick !== null) ?? [];
}

/** From the top left. It reads the whole grid, so it is for views and rare events, not for every tick. */
export function bricksOf(wall: Wall): Brick[] {
  return wall.rows.flatMap((_, row) => bricksInRow(wall, row));
}

export function neighboursOf(wall: Wall, { y, column }: Brick): Brick[] {
  const around = [y - 1, y, y + 1].flatMap((row) => bricksInRow(wall, row));
  return around.filter((brick) => Math.abs(brick.column - column) <= 1);
}

/** Whether a ball at this place would be inside the box, and not merely touching it. */
export function ballOverlaps({ x, y }: Point, box: Box): boolean {
  const across = (box.width + BALL_SIZE.width) / 2 - Math.abs(x - box.x - box.width / 2);
  const down = (box.height + BALL_SIZE.height) / 2 - Math.abs(y - box.y - box.height / 2);
  return across > TOUCHING && down > TOUCHING;
}

export function bricksOverlapping(wall: Wall, ball: Point): Brick[] {
  const row = Math.floor(ball.y);
  const near = [row - 1, row, row + 1].flatMap((each) => bricksInRow(wall, each));
  return near.filter((brick) => ballOverlaps(ball, brick));
}

/** The hits that a brick shows: a rainbow brick's keep changing, in a wave along its row. */
export function strengthShown({ ticks, config }: BricksState, brick: Brick): number {
  const { cycle } = BRICKS[brick.kind];
  const turn = Math.floor(ticks / ticksIn(config.rainbow_interval)) + brick.column;
  const shown = cycle?.[turn % cycle.length];
  return shown ? BRICKS[shown].strength : brick.strength;
}

/** The kind that a brick looks like: the one of its family with as many hits as it has left. */
export function kindShown({ kind, strength }: Pick<Brick, 'kind' | 'strength'>): BrickKind {
  return BRICKS[kind].wear?.[strength - 1] ?? kind;
}
