// Steering by a finger, which moves the paddle from wherever it lands and so need never cover it.
import type { Pointer } from '../../cartridge/controls.ts';
import { clamp } from '../../engine/geometry.ts';
import { middleOf, WALL_THICKNESS } from './rules/board.ts';
import type { BricksState, Phase } from './rules/state.ts';

/** A thumb's easy sweep, in CSS pixels. It spans the field, whatever size that is shown at. */
const SWEEP = 220;

export class Slide {
  /** In CSS pixels. */
  private lastX = 0;
  private goal = 0;
  private lastPhase: Phase = 'serving';

  /** The column that the paddle's middle should go to, if the pointer is a finger. */
  follow({ paddle, config, phase }: BricksState, { finger, pressed }: Pointer): number | undefined {
    if (!finger) return undefined;
    if (pressed) this.lastX = finger.landing.x;
    // The rules centre the paddle for a new ball, and it must not be pulled back.
    const isNewBall = phase === 'serving' && this.lastPhase !== 'serving';
    if (pressed || isNewBall) this.goal = middleOf(paddle);
    this.lastPhase = phase;
    const margin = WALL_THICKNESS + paddle.width / 2;
    const shift = ((finger.x - this.lastX) / SWEEP) * config.width;
    // Nothing builds up at a wall, so the paddle turns as soon as the finger does.
    this.goal = clamp(this.goal + shift, margin, config.width - margin);
    this.lastX = finger.x;
    return this.goal;
  }
}
