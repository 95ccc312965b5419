/** Three flashes a second is the most that is safe for people with photosensitive epilepsy. */
const LEAST_GAP_SECONDS = 1 / 3;

/** A flash that fades, and that cannot be made to flicker however often it is set off. */
export class Flash {
  private age = Number.POSITIVE_INFINITY;

  constructor(private readonly fadeSeconds: number) {}

  trigger(): void {
    if (this.age > LEAST_GAP_SECONDS) this.age = 0;
  }

  advance(seconds: number): void {
    this.age += seconds;
  }

  /** From 1 when it is set off, down to 0. */
  brightness(frame: { readonly reducedMotion: boolean }): number {
    return frame.reducedMotion ? 0 : Math.max(0, 1 - this.age / this.fadeSeconds);
  }
}
