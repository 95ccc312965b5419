/** The rules set off a whole chain in one tick. It is shown, and heard, one link at a time. */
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
