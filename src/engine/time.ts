export const TICKS_PER_SECOND = 60;

/** The nearest whole number of ticks. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Rounds up, so that a countdown shows 0 only when it is over. */
export function secondsLeft(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}
