/** A little less than critical, which gives sweeps a slight ring. */
const DAMPING = 1.1;
/** Of the sample rate. At a half the tangent below is infinite. */
const HIGHEST_CUTOFF = 0.45;

/** A two-pole state-variable filter: it stays stable however fast its cutoff moves. */
export class Filter {
  private gain = 0;
  private feedback = 0;
  private band = 0;
  private low = 0;

  constructor(private readonly passes: 'low' | 'high') {}

  /** The cutoff is a fraction of the sample rate. */
  tune(cutoff: number): void {
    this.gain = Math.tan(Math.PI * Math.min(cutoff, HIGHEST_CUTOFF));
    this.feedback = 1 / (1 + this.gain * (this.gain + DAMPING));
  }

  pass(sample: number): number {
    const high = (sample - (DAMPING + this.gain) * this.band - this.low) * this.feedback;
    const band = this.band + this.gain * high;
    const low = this.low + this.gain * band;
    this.band = band + this.gain * high;
    this.low = low + this.gain * band;
    return this.passes === 'low' ? low : high;
  }
}
