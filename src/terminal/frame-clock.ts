import { TICKS_PER_SECOND } from '../engine/time.ts';

/** A hair over one tick, so that rounding never leaves a frame without its tick. */
const FRAME_MS = 1000 / TICKS_PER_SECOND + 1e-6;

/** Calls for frames, one a tick, for as long as they are wanted. At rest it keeps no timer. */
export class FrameClock {
  private timer: NodeJS.Timeout | undefined;
  private dueMs = 0;
  private isWanted = false;

  /** `frame` is given the time at which it was due, not the timer's jitter. It says whether to go on. */
  constructor(private readonly frame: (nowMs: number) => boolean) {}

  /** At once from rest, and otherwise on the beat. */
  request(): void {
    this.isWanted = true;
    if (this.timer) return;
    this.dueMs = performance.now();
    this.schedule();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    this.timer = setTimeout(() => this.run(), Math.ceil(this.dueMs - performance.now()));
  }

  private run(): void {
    const missedFrames = Math.max(0, Math.floor((performance.now() - this.dueMs) / FRAME_MS));
    this.dueMs += missedFrames * FRAME_MS;
    this.isWanted = false;
    const goesOn = this.frame(this.dueMs);
    this.dueMs += FRAME_MS;
    if (goesOn || this.isWanted) this.schedule();
    else this.stop();
  }
}
