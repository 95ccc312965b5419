import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { outline } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, GREEN, INK, PINK, STEEL, WHITE } from '../../../draw/palette.ts';
import { type Box, contains, type Point, type Size } from '../../../engine/geometry.ts';
import { isInRoom, isSolid, letterAt } from '../rules/plans/plan.ts';
import { isSeen } from '../rules/seen.ts';
import type { Floor } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { dotsOf } from './projection.ts';
import type { Stage } from './stage.ts';
import { PIECE_SIGN } from './things.ts';

/** The most of the field's width and height that the map takes: more, if it then has a dot for every tile. */
const SHARE = { coarse: 0.25, exact: 0.34 };
const SEEN = { way: 0x2a3052, wall: STEEL, wing: 0x414868, room: 0x86583c };
/** In cells round the map: it gives way before the student is this near, and never lies on an exit. */
const BERTH = { student: { width: 14, height: 5 }, exit: { width: 3, height: 2 } };

function isWithin({ x, y, width, height }: Box, berth: Size, cell: Point): boolean {
  const wider = { x: x - berth.width, y: y - berth.height };
  return contains({ ...wider, width: width + 2 * berth.width, height: height + 2 * berth.height }, cell);
}

function tilesPerDotIn(room: Size, { columns, rows }: Floor): number {
  const share = Math.max(columns / room.width, rows / room.height);
  return share <= SHARE.exact ? 1 : Math.ceil(share / SHARE.coarse);
}

/** Walls can only be told at a dot to a tile. A coarser map has the rooms for landmarks. */
function colourOf({ plan }: Floor, column: number, row: number, tilesPerDot: number): Colour {
  if (tilesPerDot === 1) return isSolid(letterAt(plan, column, row)) ? SEEN.wall : SEEN.way;
  return isInRoom(plan, column, row) ? SEEN.room : SEEN.wing;
}

function drawChart(chart: CellSurface, floor: Floor, tilesPerDot: number): void {
  const middleOf = (dot: number, tiles: number): number =>
    Math.min(tiles - 1, dot * tilesPerDot + (tilesPerDot >> 1));
  for (let y = 0; y * tilesPerDot < floor.rows; y++) {
    for (let x = 0; x * tilesPerDot < floor.columns; x++) {
      const [column, row] = [middleOf(x, floor.columns), middleOf(y, floor.rows)];
      if (isSeen(floor, row * floor.columns + column))
        chart.dot(x, y, colourOf(floor, column, row, tilesPerDot));
    }
  }
}

function drawPins(chart: CellSurface, floor: Floor, student: Point, tilesPerDot: number): void {
  const dot = TILE * tilesPerDot;
  const pin = ({ x, y }: Point, char: string, ink: Colour, paper?: Colour): void =>
    chart.put(Math.floor(x / dot), Math.floor(y / dot / DOTS_PER_CELL), char, ink, paper);
  for (const door of floor.doors)
    if (!door.isOpen && isSeen(floor, door.tile)) pin(door, `${door.pieces}`, PINK);
  for (const item of floor.items.filter(({ tile }) => isSeen(floor, tile))) {
    if (item.kind === 'piece') pin(item, PIECE_SIGN, PINK);
    else pin(item, '+', AMBER);
  }
  for (const exit of floor.exits) pin(exit, 'E', INK, GREEN);
  pin(student, '@', WHITE);
}

/** What has been seen, in a corner of the field. It stays in its corner for as long as it may. */
export class Minimap {
  private corner = 0;

  draw({ surface, projection }: Stage, floor: Floor, student: Point): void {
    const tilesPerDot = tilesPerDotIn(dotsOf(surface), floor);
    const inner = {
      width: Math.ceil(floor.columns / tilesPerDot),
      height: Math.ceil(floor.rows / tilesPerDot / DOTS_PER_CELL),
    };
    const size = { width: inner.width + 2, height: inner.height + 2 };
    const corners = [surface.width - size.width, 0].flatMap((x) =>
      [0, surface.height - size.height].map((y) => ({ x, y, ...size })),
    );
    const isFree = (box: Box | undefined): boolean =>
      box !== undefined &&
      !isWithin(box, BERTH.student, projection.cellOf(student)) &&
      !floor.exits.some((exit) => isWithin(box, BERTH.exit, projection.cellOf(exit)));
    if (!isFree(corners[this.corner])) this.corner = corners.findIndex(isFree);
    const box = corners[this.corner];
    if (!box) return;
    surface.fill(box, INK);
    outline(surface, box, STEEL);
    const chart = surface.region({ x: box.x + 1, y: box.y + 1, ...inner });
    drawChart(chart, floor, tilesPerDot);
    drawPins(chart, floor, student, tilesPerDot);
  }
}
