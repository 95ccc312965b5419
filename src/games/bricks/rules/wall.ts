import type { Box, Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { BALL_SIZE, centreOf, LAYOUT_TOP_ROW, paddleRow, WALL_THICKNESS } from './board.ts';
import { BRICKS, type BrickKind, isBrickKind } from './brick-kinds.ts';
import type { Config } from './config.ts';
import type { BrickSight } from './events.ts';
import { columnsOf, type Layout } from './layout.ts';
import type { Brick, BricksState, Wall } from './state.ts';

/** Overlaps thinner than this, in cells, are only rounding. */
const TOUCHING = 1e-6;

function marginOf(config: Config, columns: number): number {
  return Math.floor((config.width - columns * config.brick_length) / 2);
}

/** The column of the grid where a layout so many bricks wide begins. */
export function firstColumnOf(config: Config, columns: number): number {
  return Math.ceil((marginOf(config, columns) - WALL_THICKNESS) / config.brick_length);
}

/** Centres the layout on whole cells, and carries its grid on to both side walls. */
export function buildWall(config: Config, layout: Layout, top = LAYOUT_TOP_ROW): Wall {
  const length = config.brick_length;
  const firstColumn = firstColumnOf(config, columnsOf(layout));
  const left = marginOf(config, columnsOf(layout)) - firstColumn * length;
  const columns = Math.ceil((config.width - WALL_THICKNESS - left) / length);
  const rows = Array.from({ length: paddleRow(config) + 1 }, () => emptyRow(columns));
  const wall: Wall = {
    left,
    rows,
    breakable: 0,
    laid: 0,
    depth: 0,
    descents: 0,
    edits: 0,
    age: 0,
    healsAt: null,
  };
  for (const [row, characters] of layout.entries()) {
    for (const [column, kind] of [...characters].entries()) {
      if (isBrickKind(kind)) layBrick(config, wall, top + row, firstColumn + column, kind);
    }
  }
  return wall;
}

function emptyRow(columns: number): (Brick | null)[] {
  return new Array<Brick | null>(columns).fill(null);
}

function cellAt(config: Config, wall: Wall, row: number, column: number): Box {
  const start = wall.left + column * config.brick_length;
  const x = Math.max(start, WALL_THICKNESS);
  const width = Math.min(start + config.brick_length, config.width - WALL_THICKNESS) - x;
  return { x, y: row, width, height: 1 };
}

/** Whether a cell is on the grid, with neither a brick nor a ball in it. */
export function isVacant({ config, wall, balls }: BricksState, row: number, column: number): boolean {
  const cell = cellAt(config, wall, row, column);
  return wall.rows[row]?.[column] === null && !balls.some((ball) => ballOverlaps(ball, cell));
}

/** In place of any brick that is there. */
export function layBrick(config: Config, wall: Wall, row: number, column: number, kind: BrickKind): Brick {
  const cells = wall.rows[row];
  if (!cells) throw new RangeError(`Row ${row} is not on the board`);
  const old = cells[column];
  if (old) removeBrick(wall, old);
  const { x, width } = cellAt(config, wall, row, column);
  const { strength, isBreakable } = BRICKS[kind];
  const brick: Brick = { x, y: row, width, height: 1, column, kind, strength, bonus: null, healsAt: 0 };
  cells[column] = brick;
  wall.breakable += Number(isBreakable);
  wall.laid += Number(isBreakable);
  wall.depth = Math.max(wall.depth, row + 1);
  wall.edits += 1;
  return brick;
}

export function removeBrick(wall: Wall, brick: Brick): void {
  const cells = wall.rows[brick.y];
  if (cells) cells[brick.column] = null;
  if (BRICKS[brick.kind].isBreakable) wall.breakable -= 1;
  while (wall.rows[wall.depth - 1]?.every((cell) => cell === null)) wall.depth -= 1;
  wall.edits += 1;
}

/** Of all the bricks that have had to be broken, grown ones too. */
export function shareCleared({ laid, breakable }: Wall): number {
  return laid === 0 ? 0 : (laid - breakable) / laid;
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
  const bricks: Brick[] = [];
  for (const cells of wall.rows) for (const brick of cells) if (brick) bricks.push(brick);
  return bricks;
}

function bricksNearRow(wall: Wall, row: number): Brick[] {
  return bricksInRow(wall, row - 1).concat(bricksInRow(wall, row), bricksInRow(wall, row + 1));
}

export function neighboursOf(wall: Wall, { y, column }: Brick): Brick[] {
  return bricksNearRow(wall, y).filter((brick) => Math.abs(brick.column - column) <= 1);
}

/** Whether a ball at this place would be inside the box, and not merely touching it. */
export function ballOverlaps({ x, y }: Point, box: Box): boolean {
  const across = (box.width + BALL_SIZE.width) / 2 - Math.abs(x - box.x - box.width / 2);
  const down = (box.height + BALL_SIZE.height) / 2 - Math.abs(y - box.y - box.height / 2);
  return across > TOUCHING && down > TOUCHING;
}

export function bricksOverlapping(wall: Wall, ball: Point): Brick[] {
  return bricksNearRow(wall, Math.floor(ball.y)).filter((brick) => ballOverlaps(ball, brick));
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

export function boxOf({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

export function sightOf(brick: Brick): BrickSight {
  return { ...centreOf(brick), box: boxOf(brick), kind: kindShown(brick) };
}
