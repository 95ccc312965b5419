import { ticksIn } from '../../../../engine/time.ts';
import type { Plan } from './plan.ts';
import { shortestRoute } from './route.ts';

const WALKING_TICKS_A_TILE = 12;
/** Nobody knows a new floor: par leaves time for wrong turns and for dodging. */
const PAR_TO_PERFECT = 1.5;
/** Par is a round figure. */
const PAR_STEP_TICKS = ticksIn(5);

/** It searches the whole floor: keep the answer. */
export function parTicksOf(plan: Plan): number {
  const ticks = shortestRoute(plan).steps * WALKING_TICKS_A_TILE * PAR_TO_PERFECT;
  return Math.ceil(ticks / PAR_STEP_TICKS) * PAR_STEP_TICKS;
}
