import { TICKS_PER_SECOND } from '../engine/time.ts';

const MS_PER_SECOND = 1000;
/** A longer gap is a stall, not a slow frame. Making it up would be a burst that nobody could play. */
const LONGEST_FRAME_MS = 200;

/** Turns the host's time into the length of each frame. */
export class FrameTimer {
  nowMs = 0;
  private isRunning = false;

  /** In seconds. The first frame after a rest has none, and a stall counts as one tick. */
  measure(nowMs: number): number {
    const gapMs = this.isRunning ? Math.max(0, nowMs - this.nowMs) : 0;
    this.nowMs = nowMs;
    this.isRunning = true;
    return gapMs > LONGEST_FRAME_MS ? 1 / TICKS_PER_SECOND : gapMs / MS_PER_SECOND;
  }

  rest(): void {
    this.isRunning = false;
  }
}

/** Deals out ticks at a steady rate, whatever the rate of the frames. */
export class TickClock {
  seconds = 0;
  private dealt = 0;

  /** How far it is from the last tick to the next, from 0 to 1. */
  get blend(): number {
    return this.seconds * TICKS_PER_SECOND - this.dealt;
  }

  /** Returns how many ticks have fallen due. */
  advance(seconds: number): number {
    this.seconds += seconds;
    const due = Math.floor(this.blend);
    this.dealt += due;
    return due;
  }
}
