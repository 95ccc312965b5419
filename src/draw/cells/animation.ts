// Animation in a terminal goes by steps. Every step costs bytes, so there are few.

/** The time by a view's clock, and whether the player wants things calm. */
export interface Moment {
  readonly seconds: number;
  readonly reducedMotion: boolean;
}

export type Steps<Step> = readonly [Step, ...Step[]];

const BLINKS_PER_SECOND = 2;

/** Whether a blinking thing is on now. With reduced motion it always is. */
export function isBlinkOn({ seconds, reducedMotion }: Moment): boolean {
  return reducedMotion || (seconds * BLINKS_PER_SECOND) % 1 < 0.5;
}

/** The step of an animation, as `progress` runs from 0 to 1. */
export function stepOf<Step>(steps: Steps<Step>, progress: number): Step {
  return steps[Math.min(steps.length - 1, Math.floor(progress * steps.length))] ?? steps[0];
}

/** The step of an animation that goes round and round. With reduced motion it stays at the first. */
export function loopOf<Step>(steps: Steps<Step>, moment: Moment, stepsPerSecond: number): Step {
  if (moment.reducedMotion) return steps[0];
  return steps[Math.floor(moment.seconds * stepsPerSecond) % steps.length] ?? steps[0];
}
