// What the rules settle in one tick is shown, and heard, over a moment.

/** From the last hit on the UFO to the blast that ends it. */
export const THROES_SECONDS = 0.9;

/** From one explosion of a chain to the next. */
export const LINK_SECONDS = 0.1;
/** Deeper links go off together, so that no broken brick is seen to stand for long. */
export const DEEPEST_LINK = 10;

export function linkOf(depth: number): number {
  return Math.min(depth, DEEPEST_LINK);
}

/** How long after the first explosion one of this depth is shown, in seconds. */
export function delayOf(depth: number): number {
  return linkOf(depth) * LINK_SECONDS;
}
