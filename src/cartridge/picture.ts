/** The name of something that both of a game's arts can draw: `brick-3`. Stored scores hold these names. */
export type Figure = string;

/** A figure by its centre, with its width where that can vary. */
export type Placed = readonly [figure: Figure, x: number, y: number, width?: number];

/**
 * The end of a run, kept with its score. It names figures and holds no state, so it stays readable
 * whatever becomes of the rules. An art leaves out a figure that it does not know.
 */
export interface Picture {
  /** In the units of the game's field. */
  readonly width: number;
  readonly height: number;
  readonly scenery: string;
  readonly figures: readonly Placed[];
}
