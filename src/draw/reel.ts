import type { Grid } from './letter-grid.ts';

/** The frames of an animation. */
export type Reel = readonly [Grid, ...Grid[]];

export function mapReel([first, ...rest]: Reel, change: (frame: Grid) => Grid): Reel {
  return [change(first), ...rest.map(change)];
}

/** Goes round and round, a frame to each whole beat. */
export function frameAt(reel: Reel, beats: number): Grid {
  return reel[Math.floor(beats) % reel.length] ?? reel[0];
}
