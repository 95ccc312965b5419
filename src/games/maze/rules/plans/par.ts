import { ticksIn } from '../../../../engine/time.ts';
import type { Route } from './route.ts';

const WALKING_TICKS_A_TILE = 12;
/** Nobody knows a new floor: par leaves time for wrong turns and for dodging. */
const PAR_TO_PERFECT = 1.5;
/** Par is a round figure. */
const PAR_STEP_TICKS = ticksIn(5);

export function parTicksOf({ steps }: Route): number {
  const ticks = steps * WALKING_TICKS_A_TILE * PAR_TO_PERFECT;
  return Math.ceil(ticks / PAR_STEP_TICKS) * PAR_STEP_TICKS;
}
