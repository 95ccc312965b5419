// Walls: a pale top, and where the floor lies below, a front with its fittings.
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { type Colour, shade, tint } from '../../../../draw/colour.ts';
import { FRONT, type Quarter } from './decor.ts';
import type { Pen } from './pen.ts';
import { SIDE, type Survey } from './survey.ts';

/** A wall's top hides so many pixels of the floor behind it: enough to stand up, too few to narrow the way. */
export const OVERHANG = 2;
/** How far down its tile a front begins. */
const FRONT_TOP = SIDE - FRONT;

const COPING = 4;
const EDGE = 0x1b1830;

/** The pen is at the corner of the bay's first tile. */
export function paintFront(tile: Pen, width: number, { wall, fittings }: Quarter, isBare: boolean): void {
  const pen = tile.at(0, FRONT_TOP);
  wall(pen, width);
  pen.rect(0, FRONT - 1, width, 1, EDGE);
  if (!isBare) pen.pick(fittings, 20)(pen, width);
  pen.rect(0, 0, width, 1, PIXEL.k, 0.35);
}

/** The top of one tile, joined to its neighbours', and the line round the wall. */
export function paintTop(pen: Pen, survey: Survey, x: number, y: number, colour: Colour): void {
  const light = tint(colour, 0.35);
  const dark = shade(colour, 0.35);
  const isFirst = !survey.isWall(x, y - 1);
  const hasFront = survey.hasFront(x, y);
  const top = isFirst ? -OVERHANG : 0;
  const bottom = hasFront ? FRONT_TOP : SIDE;
  pen.rect(0, top, SIDE, bottom - top, colour);
  if (!hasFront) paintSlab(pen, survey, x, y, colour);
  if (isFirst) pen.rect(0, top + 1, SIDE, 1, light);
  if (hasFront) pen.rect(0, bottom - 1, SIDE, 1, dark);

  for (const side of [-1, 1]) {
    const outer = side < 0 ? 0 : SIDE - 1;
    const isOpen = !survey.isWall(x + side, y);
    const rim = (from: number, to: number): void => {
      pen.rect(outer - side, from, 1, to - from, side < 0 ? light : dark);
      pen.rect(outer, from, 1, to - from, EDGE);
    };
    if (isOpen) {
      // The top of a wall that joins from the side, lower down, starts a little early.
      const end = !hasFront && survey.isWall(x + side, y + 1) ? SIDE - OVERHANG + 1 : bottom;
      rim(top, end);
      if (hasFront) pen.rect(outer, bottom, 1, FRONT, EDGE);
    } else if (!hasFront && survey.hasFront(x + side, y)) rim(FRONT_TOP, SIDE);
  }
  if (isFirst) pen.rect(0, top, SIDE, 1, EDGE);
}

/** The sunken middle of a top, inside a coping that follows the edge of the whole wall. */
function paintSlab(pen: Pen, survey: Survey, x: number, y: number, colour: Colour): void {
  const slab = shade(colour, 0.17);
  const isJoined = (right: number, down: number): boolean =>
    survey.isWall(x + right, y + down) && survey.isWall(x + right, y + down + 1);
  const left = isJoined(-1, 0) ? 0 : COPING;
  const width = (isJoined(1, 0) ? SIDE : SIDE - COPING) - left;
  const isFirst = !survey.isWall(x, y - 1);
  const top = isFirst ? COPING - OVERHANG : 0;
  pen.rect(left, top, width, SIDE - top, slab);
  const joint = shade(colour, 0.25);
  for (const row of [7, SIDE - 1]) pen.rect(left, row, width, 1, joint);
  pen.rect(COPING + pen.roll(7), 3 + pen.roll(4, 1), 2, 1, colour);
  if (isFirst) pen.rect(left, top, width, 1, joint);
  if (left) pen.rect(left, top, 1, SIDE - top, joint);
  // The coping turns inner corners too.
  if (!isFirst && !survey.isWall(x - 1, y - 1)) pen.rect(0, 0, COPING, COPING - OVERHANG, colour);
  if (!isFirst && !survey.isWall(x + 1, y - 1)) pen.rect(SIDE - COPING, 0, COPING, COPING - OVERHANG, colour);
}
