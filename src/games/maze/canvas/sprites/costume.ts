import type { Grid } from '../../../../draw/letter-grid.ts';
import type { Reel } from '../../../../draw/reel.ts';

/**
 * What tells one person from another; the limbs are common to all. Heads and torsos are drawn from the
 * front, from the right and from behind. In a face, `I` and `i` are the top and bottom of an eye, and `u` the mouth.
 */
export interface Costume {
  readonly heads: Reel;
  readonly torsos: Reel;
  /** Swaps for the limbs' letters: sleeves `x` and `X`, trousers `q` and `Q`, shoes `j`, and skin `z`. */
  readonly colours: string;
  /** Held by its bottom left corner. */
  readonly prop?: Grid;
  readonly hat?: Grid;
}
