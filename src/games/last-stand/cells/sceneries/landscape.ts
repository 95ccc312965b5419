// What a scenery is made of. Lengths are in dots of an 80x24 terminal, and grow with a larger one.
import type { Steps } from '../../../../draw/cells/animation.ts';
import { fromRows, type Paints, type Sprite } from '../../../../draw/cells/dots.ts';
import type { Colour } from '../../../../draw/colour.ts';

export const LANDSCAPE_DOTS = 44;

/** In dots a second. A layer is sent again each time it moves, so the larger its things, the slower it goes. */
export const DRIFT = { sky: 0, far: 0.5, middle: 1.5, near: 4 };

/** One thing, seen again and again along the way. */
export interface Prop {
  readonly picture: Sprite;
  readonly drift: number;
  /** Where its left edge first stands. */
  readonly x?: number;
  /** From the floor to its foot. */
  readonly rise?: number;
  /** From one to the next. By default they join up. */
  readonly every?: number;
}

interface Colouring {
  /** Level bands from the top, which cost nothing as the rest scrolls. */
  readonly sky: Steps<Colour>;
  readonly paints: Paints;
}

/** Its colours are dark enough to turn black where there are few, which leaves the actors clear. */
export interface Landscape extends Colouring {
  /** Where those colours would all be greys. */
  readonly in256: Colouring;
  /** How far down the stars reach, from 0 to 1. */
  readonly starDepth: number;
  /** From the back. */
  readonly props: readonly Prop[];
}

/** For what hangs in the sky: too far apart for any terminal to show two. */
export const ALONE = 1000;

function plotted(width: number, height: number, letterAt: (x: number, y: number) => string): Sprite {
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => letterAt(x, y)).join('');
  return fromRows(Array.from({ length: height }, (_, y) => rowAt(y)));
}

/** A sun, moon or planet, in level stripes of these letters. */
export function globe(diameter: number, stripes: string): Sprite {
  const radius = diameter / 2;
  return plotted(diameter, diameter, (x, y) => {
    const isInside = Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius;
    return isInside ? stripes.charAt((y * stripes.length) / diameter) : '.';
  });
}

/** Blocks of one width side by side, by their heights. */
export function skyline(letter: string, blockWidth: number, heights: readonly number[]): Sprite {
  const tallest = Math.max(...heights);
  return plotted(blockWidth * heights.length, tallest, (x, y) =>
    tallest - y <= (heights[Math.floor(x / blockWidth)] ?? 0) ? letter : '.',
  );
}
