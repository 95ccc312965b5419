import type { Frame } from '../../../cartridge/art.ts';
import { pulse } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { BricksCartridge } from '../cartridge.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState, PowerId } from '../rules/state.ts';

export type BricksFrame = Frame<BricksCartridge>;

/** One part of the picture, with whatever it must remember between frames. */
export interface Layer {
  step(state: BricksState, events: readonly BricksEvent[]): void;
  draw(stamper: Stamper, frame: BricksFrame): void;
}

const ENDING_TICKS = ticksIn(2.5);
const BLINK_HERTZ = 2;

/** Whether a power-up shows just now: it blinks before it ends. */
export function isLit({ state, seconds, reducedMotion }: BricksFrame, power: PowerId): boolean {
  const timer = state.timers.find(({ id }) => id === power);
  if (!timer) return false;
  return timer.ticksLeft > ENDING_TICKS || reducedMotion || pulse(seconds, BLINK_HERTZ) > 0.3;
}

/** The clock of idle animations, which reduced motion stops. */
export function idleSeconds({ seconds, reducedMotion }: BricksFrame): number {
  return reducedMotion ? 0 : seconds;
}
