import type { Point } from '../../../engine/geometry.ts';

export const NO_WAY = 0;
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;
export const LEFT = 4;

export type Way = typeof UP | typeof RIGHT | typeof DOWN | typeof LEFT;

/** Clockwise. */
export const WAYS: readonly Way[] = [UP, RIGHT, DOWN, LEFT];

export const HEADINGS: Readonly<Record<Way, Readonly<Point>>> = {
  [UP]: { x: 0, y: -1 },
  [RIGHT]: { x: 1, y: 0 },
  [DOWN]: { x: 0, y: 1 },
  [LEFT]: { x: -1, y: 0 },
};

export const CLOCKWISE: Readonly<Record<Way, Way>> = { [UP]: RIGHT, [RIGHT]: DOWN, [DOWN]: LEFT, [LEFT]: UP };
export const OPPOSITE: Readonly<Record<Way, Way>> = { [UP]: DOWN, [RIGHT]: LEFT, [DOWN]: UP, [LEFT]: RIGHT };

export function isWay(value: number): value is Way {
  return value >= UP && value <= LEFT;
}

/** The way that covers most of the distance between two places. */
export function wayTo(from: Point, to: Point): Way {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}
