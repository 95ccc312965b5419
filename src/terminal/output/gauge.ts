/** Below this a link is slow: a game that scrolls can fill it. In bytes a millisecond, which is kB/s. */
const SLOW_RATE = 60;
/** The time that fewer bytes take is lost in the jitter. */
const MIN_SAMPLE_BYTES = 512;
/** What is left of the earlier samples' weight after each new one. */
const MEMORY = 0.85;

/** Bytes that were sent, for which the terminal has been asked a receipt. */
export interface Parcel {
  readonly bytes: number;
  readonly sentMs: number;
}

/** Measures a link by its receipts: how far away the terminal is, and how fast bytes reach it. */
export class Gauge {
  /** The quickest so far, which is the distance alone. */
  roundTripMs = Number.POSITIVE_INFINITY;
  private lastReceiptMs = Number.NEGATIVE_INFINITY;
  private bytes = 0;
  private busyMs = 0;

  /** In bytes a millisecond. Without limit until the link has been seen to take time. */
  get rate(): number {
    return this.busyMs > 0 ? this.bytes / this.busyMs : Number.POSITIVE_INFINITY;
  }

  get isSlow(): boolean {
    return this.rate < SLOW_RATE;
  }

  noteReceipt({ bytes, sentMs }: Parcel, nowMs: number): void {
    this.roundTripMs = Math.min(this.roundTripMs, nowMs - sentMs);
    // When the receipt would have come, had the parcel been empty.
    const soonestMs = Math.max(this.lastReceiptMs, sentMs + this.roundTripMs);
    this.lastReceiptMs = nowMs;
    if (bytes < MIN_SAMPLE_BYTES) return;
    this.bytes = this.bytes * MEMORY + bytes;
    this.busyMs = this.busyMs * MEMORY + nowMs - soonestMs;
  }
}
