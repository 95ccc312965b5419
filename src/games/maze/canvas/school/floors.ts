// What floors are laid with, a tile at a time.
import { type Colour, shade, tint } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Pen } from './pen.ts';
import { SIDE } from './survey.ts';

type Floor = (pen: Pen) => void;

const HALF = SIDE / 2;
const PLANK = 4;
const QUARTERS = [
  [0, 0],
  [HALF, 0],
  [0, HALF],
  [HALF, HALF],
] as const;

export function chequered(light: Colour, dark: Colour): Floor {
  const grout = shade(dark, 0.16);
  const gleam = tint(light, 0.08);
  return (pen) => {
    pen.rect(0, 0, SIDE, SIDE, grout);
    for (const [x, y] of QUARTERS) {
      pen.rect(x, y, HALF - 1, HALF - 1, x === y ? light : dark);
      if (pen.luck(x + 2 * y) > 0.75) pen.rect(x + 1, y + 1, 3, 1, gleam);
    }
  };
}

export function planks(wood: Colour): Floor {
  const tones = [wood, tint(wood, 0.03), shade(wood, 0.08)] as const;
  const seam = shade(wood, 0.26);
  return (pen) => {
    for (let y = 0; y < SIDE; y += PLANK) {
      // A plank runs on from a joint in one tile to a joint in the next.
      const joint = pen.roll(SIDE, y);
      pen.rect(0, y, joint, PLANK, pen.at(-SIDE, y).pick(tones));
      pen.rect(joint, y, SIDE - joint, PLANK, pen.at(0, y).pick(tones));
      pen.rect(0, y + PLANK - 1, SIDE, 1, seam);
      if (pen.luck(y + 1) > 0.45) pen.rect(joint, y, 1, PLANK, seam);
    }
  };
}

/** Cloth or sheet, with a motif woven into each quarter. */
export function patterned(ground: Colour, thread: Colour): Floor {
  return (pen) => {
    pen.rect(0, 0, SIDE, SIDE, ground);
    for (const [x, y] of QUARTERS) {
      if (x === y) {
        pen.rect(x + 1, y + 3, 5, 1, thread);
        pen.rect(x + 3, y + 1, 1, 5, thread);
        pen.panel(x + 2, y + 2, 3, 3, thread, ground);
      } else pen.dot(x + 3, y + 3, thread);
    }
  };
}

export function concrete(grey: Colour): Floor {
  const dark = shade(grey, 0.22);
  const pale = tint(grey, 0.06);
  return (pen) => {
    pen.rect(0, 0, SIDE, SIDE, dark);
    pen.rect(0, 0, SIDE - 1, SIDE - 1, shade(grey, pen.luck() * 0.1));
    for (let grain = 1; grain < 9; grain++)
      pen.rect(pen.roll(13, grain), pen.roll(15, -grain), 1 + (grain % 2), 1, grain % 3 ? pale : dark);
    if (pen.luck(9) > 0.2) return;
    let x = 3 + pen.roll(9, 10);
    for (let y = 0; y < 9; y++) {
      x += pen.roll(3, 11 + y) - 1;
      pen.dot(Math.max(0, Math.min(SIDE - 1, x)), y, dark);
    }
  };
}

/** The part of a rectangle that falls on this tile. */
export function inlaid(pen: Pen, { x, y, width, height }: Box, colour: Colour, opacity = 1): void {
  const left = Math.max(0, x);
  const top = Math.max(0, y);
  pen.rect(left, top, Math.min(SIDE, x + width) - left, Math.min(SIDE, y + height) - top, colour, opacity);
}

/** This tile's share of a line round a box. */
export function bordered(pen: Pen, box: Box, colour: Colour, opacity = 1): void {
  const { x, y, width, height } = box;
  for (const top of [y, y + height - 1]) inlaid(pen, { x, y: top, width, height: 1 }, colour, opacity);
  for (const left of [x, x + width - 1])
    inlaid(pen, { x: left, y: y + 1, width: 1, height: height - 2 }, colour, opacity);
}
