import type { Frame } from '../../../cartridge/art.ts';
import { pulse } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { timerOf } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { BricksCartridge } from '../cartridge.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState, TimedPowerId } from '../rules/state.ts';

export type BricksFrame = Frame<BricksCartridge>;

/** One part of the picture, with whatever it must remember between frames. */
export interface Layer {
  step(state: BricksState, events: readonly BricksEvent[]): void;
  draw(stamper: Stamper, frame: BricksFrame): void;
}

const ENDING_TICKS = ticksIn(2.5);
const BLINK_HERTZ = 2;
const BLINKED_OPACITY = 0.3;
const MOST_SHOWY_BALLS = 8;

/** Whether a power-up shows just now: it blinks before it ends. One that lasts a level has no timer. */
export function isLit({ state, seconds, reducedMotion }: BricksFrame, power: TimedPowerId): boolean {
  if (!state.active[power]) return false;
  const timer = timerOf(state, power);
  const isEnding = timer !== undefined && timer.ticksLeft <= Math.min(ENDING_TICKS, timer.ticksTotal / 2);
  return !isEnding || reducedMotion || pulse(seconds, BLINK_HERTZ) > 0.3;
}

/** For what a power-up adds to the field: it dims as it blinks, and is gone once the power-up is. */
export function opacityOf(frame: BricksFrame, power: TimedPowerId): number {
  if (!frame.state.active[power]) return 0;
  return isLit(frame, power) ? 1 : BLINKED_OPACITY;
}

/** With so many balls each makes less of a show, which would hide the field and be slow to paint. */
export function isCrowded({ balls }: BricksState): boolean {
  return balls.length > MOST_SHOWY_BALLS;
}
