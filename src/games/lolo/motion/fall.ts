import { lerp } from '../../../engine/geometry.ts';
import type { Fall } from '../rules/events.ts';
import { type Beat, isAt, type Pose } from './pose.ts';
import { BOUNCE_SECONDS, LONGEST_FALL_SECONDS } from './timing.ts';

/** In rows a second, each second. */
const GRAVITY = 64;
/** In rows: how high a tile bounces after a fall of one row, and after any fall. */
const BOUNCE = { least: 0.05, most: 0.11 };
const DEFLATE_SECONDS = 0.2;

export interface Falling extends Beat {
  /** How long after the start a tile comes down. */
  landingOf(fall: Fall): number;
  /** The board afterwards. */
  readonly settled: readonly Pose[];
}

function rowsOf({ from, to }: Fall): number {
  return to - from;
}

export function secondsToFall(rows: number, gravity = GRAVITY): number {
  return Math.sqrt((2 * rows) / gravity);
}

/** Drops those of the tiles that have a fall. One that was swollen shrinks back on the way. */
export function drop(board: readonly Pose[], falls: readonly Fall[]): Falling {
  const furthest = Math.max(0, ...falls.map(rowsOf));
  const gravity = Math.max(GRAVITY, (2 * furthest) / LONGEST_FALL_SECONDS ** 2);
  const landingOf = (fall: Fall): number => secondsToFall(rowsOf(fall), gravity);
  const tiles = board.map((pose) => ({
    pose,
    fall: falls.find(({ from, col }) => isAt(pose, { row: from, col })),
  }));

  function rowAt(fall: Fall, seconds: number): number {
    const bounced = (seconds - landingOf(fall)) / BOUNCE_SECONDS;
    if (bounced < 0) return fall.from + (gravity * seconds ** 2) / 2;
    if (bounced >= 1) return fall.to;
    const height = Math.min(BOUNCE.most, BOUNCE.least * Math.sqrt(rowsOf(fall)));
    return fall.to - height * Math.sin(Math.PI * bounced);
  }

  function posesAt(seconds: number): Pose[] {
    const deflated = Math.min(1, seconds / DEFLATE_SECONDS);
    return tiles.map(({ pose, fall }) => ({
      ...pose,
      y: fall ? rowAt(fall, seconds) : pose.y,
      size: lerp(1, pose.size, (1 - deflated) ** 2),
    }));
  }

  return {
    seconds: secondsToFall(furthest, gravity) + BOUNCE_SECONDS,
    posesAt,
    landingOf,
    settled: posesAt(Number.POSITIVE_INFINITY),
  };
}

/** The lowest tile of each stack that falls as one: those that hit something. */
export function stackFeet(falls: readonly Fall[]): Fall[] {
  const carries = (lower: Fall, upper: Fall): boolean =>
    lower.col === upper.col && lower.to === upper.to + 1 && rowsOf(lower) === rowsOf(upper);
  return falls.filter((fall) => !falls.some((other) => carries(other, fall)));
}
