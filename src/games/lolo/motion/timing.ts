// What the rules settle at once is shown, and heard, over a moment. Times are in seconds.

/** A group of any size takes this long to slide together, so a sound can be timed to it. */
export const SLIDE_SECONDS = 0.15;
/** From a strike to the fall that fills its gap. */
export const STRIKE_SECONDS = 0.16;
/** On a tall board gravity is raised, so that no fall takes longer. */
export const LONGEST_FALL_SECONDS = 0.34;
export const BOUNCE_SECONDS = 0.13;
/** From the start of a move to its explosion: after the longest fall, and a breath. */
export const BLAST_AT_SECONDS = SLIDE_SECONDS + LONGEST_FALL_SECONDS + BOUNCE_SECONDS + 0.08;
/** How long the hole of an explosion stays open. */
export const CRATER_SECONDS = 0.22;
export const SHAKE_SECONDS = 0.36;
