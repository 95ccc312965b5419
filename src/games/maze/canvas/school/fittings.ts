// What the walls of more than one look are built of and hung with.
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { type Colour, shade, tint } from '../../../../draw/colour.ts';
import { frames, type Grid } from '../../../../draw/letter-grid.ts';
import { type Fitting, FRONT } from './decor.ts';
import { widthOf, write } from './lettering.ts';
import type { Pen, Some } from './pen.ts';
import { SIDE } from './survey.ts';

/** The share of boards that show a sum. Sums seldom repeat, as lessons do. */
const SUM_SHARE = 0.6;
const SUNLIGHT = 0xffe2a8;

/** Courses of blocks, each course shifted by half a block. */
export function masonry(stone: Colour, mortar: Colour, length = 8, course = 4): Fitting {
  const tones = [stone, shade(stone, 0.12), tint(stone, 0.04)] as const;
  const lit = tint(stone, 0.12);
  return (pen, width) => {
    pen.rect(0, 0, width, FRONT, mortar);
    for (let y = 0; y + course < FRONT + 1; y += course) {
      for (let x = (y / course) % 2 ? -length / 2 : 0; x < width; x += length) {
        const left = Math.max(0, x);
        const shown = Math.min(width, x + length - 1) - left;
        pen.rect(left, y, shown, course - 1, pen.at(x, y).pick(tones));
        pen.rect(left, y, shown - 1, 1, lit);
      }
    }
  };
}

/** A wall with a band of paint along it. */
export function banded(wall: Fitting, top: number, height: number, paint: Colour): Fitting {
  return (pen, width) => {
    wall(pen, width);
    pen.rect(0, top, width, height, paint);
    pen.rect(0, top, width, 1, tint(paint, 0.25));
  };
}

/** One thing on every other tile, and never the same twice running. */
export function hung(...things: Some<Grid | Fitting>): Fitting {
  return (pen, width) => {
    const first = pen.roll(things.length, 1);
    const count = Math.ceil(width / SIDE / 1.5);
    for (let index = 0; index < count; index++) {
      const thing = things[(first + index) % things.length] ?? things[0];
      const place = pen.at(Math.round(((index + 0.5) * width) / count - SIDE / 2), 0);
      if (typeof thing === 'function') thing(place, SIDE);
      else place.picture(thing, (SIDE - thing.width) >> 1, 1);
    }
  };
}

export function lockers(steel: Colour): Fitting {
  const dark = shade(steel, 0.45);
  return (bay, width) => {
    bay.rect(0, 0, width, FRONT, shade(steel, 0.65));
    bay.along(width, 8, (pen) => {
      pen.rect(0, 0, 7, 12, tint(steel, 0.25));
      pen.rect(1, 1, 6, 11, pen.luck() > 0.7 ? shade(steel, 0.12) : steel);
      pen.rect(2, 3, 4, 1, dark);
      pen.rect(2, 5, 4, 1, dark);
      pen.rect(5, 7, 1, 2, PIXEL.l);
      if (pen.luck(1) < 0.25) pen.rect(2, 8, 2, 2, pen.pick([PIXEL.y, PIXEL.p, PIXEL.e], 2));
    });
  };
}

/** A sum that is right, or one of the lessons. */
function lessonOf(pen: Pen, lessons: Some<string>, salt: number): string {
  const first = 2 + pen.roll(8, salt + 1);
  const second = 2 + pen.roll(8, salt + 2);
  const sums = [`${first}+${second}=${first + second}`, `${first}x${second}=${first * second}`] as const;
  return pen.pick(pen.luck(-salt) < SUM_SHARE ? sums : lessons, salt);
}

/** Its colours are the frame's, the slate's and those of two chalks. */
export function board(colours: readonly [Colour, Colour, Colour, Colour], ...lessons: Some<string>): Fitting {
  const [frame, slate, chalk, secondChalk] = colours;
  return (pen, width) => {
    const margin = width > 2 * SIDE ? 4 : 1;
    const room = width - 2 * margin - 4;
    pen.panel(margin, 1, width - 2 * margin, 10, frame, slate);
    pen.rect(margin, 11, width - 2 * margin, 1, tint(frame, 0.3));
    pen.rect(width - margin - 7, 10, 3, 1, chalk);
    const text = [lessonOf(pen, lessons, 3), lessonOf(pen, lessons, 6), 'A+'].find(
      (lesson) => widthOf(lesson) <= room,
    );
    const hasDiagram = room - widthOf(text ?? '') > 14;
    write(pen, text ?? '', width / 2 - (hasDiagram ? 6 : 0), 3, chalk);
    if (hasDiagram) pen.picture(pen.pick(DIAGRAMS, 9), width - margin - 13, 3, { '#': secondChalk });
  };
}

const DIAGRAMS = frames(`
  ....#.... #......#. .#######. ....#....
  ...#.#... #..#..#.. #.#..#... .#######.
  ..#...#.. #.#.##... ..#..#... ..#####..
  .#.....#. ##....... ..#..#.#. ..##.##..
  ######### ######### .#....#.. .#.....#.`);

export function notices(pen: Pen, width: number): void {
  const left = width > 2 * SIDE ? 8 : 1;
  pen.panel(left, 1, width - 2 * left, 10, PIXEL.h, PIXEL.t);
  pen.at(left + 2, 3).along(width - 2 * left - 6, 6, (note) => {
    const top = note.roll(2);
    note.rect(0, top, 4, 5, note.pick([PIXEL.w, PIXEL.Y, 0x8fc3d6, PIXEL.p, PIXEL.l], 1));
    note.rect(1, top + 2, 2, 1, PIXEL.g);
    note.dot(1, top, PIXEL.R);
  });
}

export function windows(bay: Pen, width: number): void {
  const margin = width > 2 * SIDE ? SIDE / 2 : 0;
  bay.at(margin, 0).along(width - 2 * margin, SIDE, (pen) => {
    pen.rect(1, 1, 14, 10, PIXEL.l);
    pen.rect(0, 11, SIDE, 1, PIXEL.w);
    for (const x of [2, 9]) {
      pen.rect(x, 2, 5, 8, 0x7fb4dc);
      pen.rect(x, 7, 5, 3, 0xf0d0a0);
      pen.rect(x + pen.roll(3, x), 8, 3, 2, PIXEL.E);
      pen.rect(x + 1, 3 + pen.roll(2, x + 1), 3, 1, PIXEL.C);
      for (let y = 0; y < 15; y++) pen.rect(x - 2 + (y >> 2), FRONT + y, 6, 1, SUNLIGHT, 0.22 - y * 0.012);
    }
  });
}

/** Light on the floor below the middle of a tile's front. */
function spill(pen: Pen, colour: Colour): void {
  for (const reach of [8, 6, 4]) {
    for (let y = 0; y < reach * 1.5; y++) {
      const half = Math.round(Math.sqrt(reach ** 2 - (y / 1.5) ** 2));
      pen.rect(SIDE / 2 - half, FRONT + y, 2 * half, 1, colour, 0.08);
    }
  }
}

/** A picture that gives light. */
export function lamp(picture: Grid, colour: Colour): Fitting {
  return (pen) => {
    pen.rect(2, 0, 12, 11, colour, 0.12);
    pen.rect(4, 0, 8, 12, colour, 0.12);
    pen.picture(picture, (SIDE - picture.width) >> 1, 1);
    spill(pen, colour);
  };
}
