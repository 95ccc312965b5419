import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { outline } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, GREEN, INK, PINK, STEEL, WHITE } from '../../../draw/palette.ts';
import { type Box, contains, type Point, type Size } from '../../../engine/geometry.ts';
import { isSolid, letterOf } from '../rules/plans/plan.ts';
import { isSeen } from '../rules/seen.ts';
import type { Floor } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { dotsOf } from './projection.ts';
import type { Stage } from './stage.ts';
import { PIECE_SIGN } from './things.ts';

/** The most of the field's width and height that the map takes. */
const SHARE: Size = { width: 0.24, height: 0.3 };
const SEEN = { way: 0x2a3052, wall: STEEL };
/** In cells round the map: it gives way before the student is this near, and never lies on an exit. */
const BERTH = { student: { width: 14, height: 5 }, exit: { width: 3, height: 2 } };

function isWithin({ x, y, width, height }: Box, berth: Size, cell: Point): boolean {
  const wider = { x: x - berth.width, y: y - berth.height };
  return contains({ ...wider, width: width + 2 * berth.width, height: height + 2 * berth.height }, cell);
}

/** Walls can only be told at a dot to a tile. A coarser map shows where the student has been. */
function drawChart(chart: CellSurface, floor: Floor, tilesPerDot: number): void {
  for (let y = 0; y * tilesPerDot < floor.rows; y++) {
    for (let x = 0; x * tilesPerDot < floor.columns; x++) {
      const tile = (y * floor.columns + x) * tilesPerDot;
      const isWall = tilesPerDot === 1 && isSolid(letterOf(floor.plan, tile));
      if (isSeen(floor, tile)) chart.dot(x, y, isWall ? SEEN.wall : SEEN.way);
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
    const room = dotsOf(surface);
    const tilesPerDot = Math.ceil(
      Math.max(floor.columns / (room.width * SHARE.width), floor.rows / (room.height * SHARE.height)),
    );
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
