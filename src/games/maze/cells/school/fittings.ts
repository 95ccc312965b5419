// What hangs on a wall. Patterns repeat every other column, so that a scroll along them sends nothing.
import type { Steps } from '../../../../draw/cells/animation.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { centredText } from '../../../../draw/cells/widgets.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';

/** Draws on a strip of wall one row high. `variety` is any whole number that differs between neighbours. */
export type Fitting = (strip: CellSurface, variety: number) => void;

type Cell = readonly [char: string, ink: Colour, paper: Colour];

function pattern(even: Cell, odd: Cell = even): Fitting {
  return (strip) => {
    for (let x = 0; x < strip.width; x++) strip.put(x, 0, ...(x % 2 === 0 ? even : odd));
  };
}

function sign(texts: Steps<string>, ink: Colour, paper: Colour): Fitting {
  return (strip, variety) => {
    const text = ` ${texts[variety % texts.length]} `;
    if (text.length <= strip.width) centredText(strip, 0, text, ink, paper);
  };
}

const LOCKER_BLUE = 0x3a6cb0;
const BENCH_GREY = 0x4a6c8c;

export const LOCKERS = pattern(['▏', 0x14284f, LOCKER_BLUE], ['≡', 0x14284f, LOCKER_BLUE]);
export const BOOKS = pattern(['▌', 0xb8454f, 0xc9a04c], ['▌', 0x4470b8, 0x3f9468]);
export const FLASKS = pattern(['▲', 0x8cf0b4, BENCH_GREY], ['°', 0xffb0e0, BENCH_GREY]);
export const BARS = pattern(['≡', 0x4a2c14, 0xb0854c], ['┃', 0x4a2c14, 0xb0854c]);
export const PIPES = pattern(['═', 0xf0b070, 0x8c5c3c]);

export function pennants(colour: Colour): Fitting {
  return pattern(['▼', colour, 0x2c4890], [' ', colour, 0x2c4890]);
}

export function board(...sums: Steps<string>): Fitting {
  return sign(sums, 0xf0fff4, 0x2a8c62);
}

export function notice(...words: Steps<string>): Fitting {
  return sign(words, INK, 0xc4b48c);
}
