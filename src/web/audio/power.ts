/** The last sounds ring out first. */
const DOZE_AFTER_MS = 4000;

/** What is switched of an `AudioContext`. */
type Output = Pick<AudioContext, 'resume' | 'suspend'>;

/** A running context keeps a thread and the sound card busy even in silence, so it runs only while it is needed. */
export class Power {
  private isNeeded = false;
  private dozeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly output: Output) {}

  /** For a gesture, which is the only time that some browsers let sound start, or come back after a phone call. */
  wake(): void {
    // Even one that is running, since it may be about to stop. After a refusal the next gesture tries again.
    this.output.resume().catch(() => undefined);
    clearTimeout(this.dozeTimer);
    if (!this.isNeeded) this.dozeTimer = setTimeout(() => this.sleep(), DOZE_AFTER_MS);
  }

  /** Whatever its state: one that is interrupted, or still starting, would otherwise run later. */
  sleep(): void {
    this.isNeeded = false;
    clearTimeout(this.dozeTimer);
    this.output.suspend().catch(() => undefined);
  }

  /** Whether anything may be heard. It can be told as often as wanted. */
  need(isNeeded: boolean): void {
    if (isNeeded === this.isNeeded) return;
    this.isNeeded = isNeeded;
    this.wake();
  }
}
