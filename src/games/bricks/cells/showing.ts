import { isBlinkOn, type Moment } from '../../../draw/cells/animation.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { BricksState, TimedPowerId } from '../rules/state.ts';

/** A power-up blinks for this long before it ends. */
const FADING_TICKS = ticksIn(2);

/** Whether a power's look is on just now. One that lasts the whole level has no timer, and never blinks. */
export function isShowing(moment: Moment, { active, timers }: BricksState, power: TimedPowerId): boolean {
  const isFading = timers.some(({ id, ticksLeft }) => id === power && ticksLeft <= FADING_TICKS);
  return active[power] && (!isFading || isBlinkOn(moment));
}
