import type { Grid } from '../../../../draw/letter-grid.ts';

/** The frames of an animation. */
export type Reel = readonly [Grid, ...Grid[]];

/** How an alien looks as it moves, as it gathers itself for an attack, and as it attacks. */
export interface Poses {
  readonly walk: Reel;
  readonly ready: Grid;
  readonly attack: Grid;
  /** How high it floats, in pixels. */
  readonly lift?: number;
}

export function mapReel([first, ...rest]: Reel, change: (frame: Grid) => Grid): Reel {
  return [change(first), ...rest.map(change)];
}

/** Goes round and round, a frame to each whole beat. */
export function frameAt(reel: Reel, beats: number): Grid {
  return reel[Math.floor(beats) % reel.length] ?? reel[0];
}

/** From a sheet whose first two frames are the attack's, and whose others are the walk. */
export function posesOf([ready, attack = ready, step = ready, ...steps]: Reel): Poses {
  return { ready, attack, walk: [step, ...steps] };
}
