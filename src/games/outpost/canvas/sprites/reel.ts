import type { Grid } from '../../../../draw/letter-grid.ts';
import type { Reel } from '../../../../draw/reel.ts';

/** How an alien looks as it moves, as it gathers itself for an attack, and as it attacks. */
export interface Poses {
  readonly walk: Reel;
  readonly ready: Grid;
  readonly attack: Grid;
  /** How high it floats, in pixels. */
  readonly lift?: number;
}

/** From a sheet whose first two frames are the attack's, and whose others are the walk. */
export function posesOf([ready, attack = ready, step = ready, ...steps]: Reel): Poses {
  return { ready, attack, walk: [step, ...steps] };
}
