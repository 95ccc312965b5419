// The walls that have been seen, a braille dot to a tile, and pins on what matters.
import { BRAILLE_DOTS, brailleOf } from '../../../draw/cells/braille.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import { AMBER, GREEN, INK, PINK, WHITE } from '../../../draw/palette.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { exitSignsOf } from '../goals.ts';
import { isSolid, letterAt } from '../rules/plans/plan.ts';
import { isSeen } from '../rules/seen.ts';
import type { Floor } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { PIECE_SIGN } from './things.ts';

const WALL = 0xb8c4f0;
/** The school shows through the chart, like something behind smoked glass. */
const GLASS = { colour: 0x05060f, opacity: 0.8 };

/** The cells that the chart of a whole floor takes. */
export function chartSizeOf({ columns, rows }: Floor): Size {
  return { width: Math.ceil(columns / BRAILLE_DOTS.width), height: Math.ceil(rows / BRAILLE_DOTS.height) };
}

function cellOf({ x, y }: Point): Point {
  return { x: Math.floor(x / TILE / BRAILLE_DOTS.width), y: Math.floor(y / TILE / BRAILLE_DOTS.height) };
}

function wallsAt(floor: Floor, cell: Point): string | undefined {
  let isAnySeen = false;
  const walls = brailleOf((right, down) => {
    const column = cell.x * BRAILLE_DOTS.width + right;
    const row = cell.y * BRAILLE_DOTS.height + down;
    if (column >= floor.columns || !isSeen(floor, row * floor.columns + column)) return false;
    isAnySeen = true;
    return isSolid(letterAt(floor.plan, column, row));
  });
  return isAnySeen ? walls : undefined;
}

function drawPins(chart: CellSurface, corner: Point, floor: Floor, student: Point): void {
  const pin = (place: Point, char: string, ink: Colour, paper?: Colour): void => {
    const { x, y } = cellOf(place);
    chart.put(x - corner.x, y - corner.y, char, ink, paper);
  };
  for (const door of floor.doors)
    if (!door.isOpen && isSeen(floor, door.tile)) pin(door, `${door.pieces}`, PINK);
  for (const item of floor.items.filter(({ tile }) => isSeen(floor, tile))) {
    if (item.kind === 'piece') pin(item, PIECE_SIGN, PINK);
    else pin(item, '+', AMBER);
  }
  for (const exit of exitSignsOf(floor.plan)) pin(exit, 'E', GREEN);
  pin(student, '@', INK, WHITE);
}

/** As much of the floor round the student as fits. It scrolls by whole cells, so its dots never swim. */
export function drawChart(chart: CellSurface, floor: Floor, student: Point): void {
  const whole = chartSizeOf(floor);
  const middle = cellOf(student);
  const corner = {
    x: clamp(middle.x - (chart.width >> 1), 0, whole.width - chart.width),
    y: clamp(middle.y - (chart.height >> 1), 0, whole.height - chart.height),
  };
  chart.recolour((colour) => mix(colour, GLASS.colour, GLASS.opacity));
  for (let y = 0; y < chart.height; y++) {
    for (let x = 0; x < chart.width; x++) {
      const walls = wallsAt(floor, { x: corner.x + x, y: corner.y + y });
      if (walls) chart.put(x, y, walls, WALL);
    }
  }
  drawPins(chart, corner, floor, student);
}
