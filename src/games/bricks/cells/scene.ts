import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Projection } from './projection.ts';

/** What every part of a frame is drawn with. */
export interface Scene {
  readonly surface: CellSurface;
  readonly projection: Projection;
  readonly seconds: number;
  readonly reducedMotion: boolean;
}

const BLINKS_PER_SECOND = 2;

/** Whether a blinking thing is on now. With reduced motion it always is. */
export function isBlinkOn({ seconds, reducedMotion }: Scene): boolean {
  return reducedMotion || (seconds * BLINKS_PER_SECOND) % 1 < 0.5;
}

/** The step of an animation, as `progress` runs from 0 to 1. Every step costs bytes, so there are few. */
export function stepOf<Step>(steps: readonly [Step, ...Step[]], progress: number): Step {
  return steps[Math.min(steps.length - 1, Math.floor(progress * steps.length))] ?? steps[0];
}
