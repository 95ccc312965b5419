import { Gauge, type Parcel } from './gauge.ts';
import { CSI } from './pen.ts';

/** A device status request. The terminal answers only when it has read all that came before. */
const ASK_RECEIPT = `${CSI}5n`;
const RECEIPT_EVERY_BYTES = 1024;
/** Enough for 60 frames a second across an ocean, and half a second of a modem. */
const MAX_UNREAD_BYTES = 4096;
/** On a slow link, as much may wait as it carries in this time: enough to keep it busy until the next frame. */
const SLOW_QUEUE_MS = 25;
/** After this long, a receipt is taken for lost. */
const RECEIPT_WAIT_MS = 3000;

/**
 * The line to the terminal, which may be slow. It says when it has no room, so that frames are dropped
 * here rather than queued on the way. A finished write proves little, since SSH buffers megabytes:
 * where the terminal gives receipts, they set the pace.
 */
export class Link {
  readonly gauge = new Gauge();
  private writing: Promise<void> = Promise.resolve();
  private unfinishedWrites = 0;
  private givesReceipts = false;
  /** Those whose receipts have yet to come. */
  private awaited: Parcel[] = [];
  /** It goes down an empty link, so its receipt tells the distance alone. */
  private greeting: Parcel | undefined;
  private bytesSinceAsking = 0;
  private patience: NodeJS.Timeout | undefined;
  private onAllRead: (() => void) | undefined;

  constructor(
    /** Must not block, and must not fail. */
    private readonly write: (text: string) => Promise<void>,
    /** There may be room again. */
    private readonly onRoom: () => void,
  ) {}

  get hasRoom(): boolean {
    const unreadBytes = this.awaited.reduce((sum, { bytes }) => sum + bytes, 0);
    const { isSlow, rate, roundTripMs } = this.gauge;
    const fitting = isSlow ? rate * (roundTripMs + SLOW_QUEUE_MS) : MAX_UNREAD_BYTES;
    return this.unfinishedWrites === 0 && unreadBytes < Math.min(fitting, MAX_UNREAD_BYTES);
  }

  /** Finds out whether the terminal gives receipts. It takes no room, or the first frame would be dropped. */
  open(greeting: string): void {
    this.givesReceipts = false;
    this.greeting = { bytes: 0, sentMs: performance.now() };
    this.writing = this.writing.then(() => this.write(greeting + ASK_RECEIPT));
  }

  /** In one write, after all that was sent before. */
  send(text: string): void {
    if (text === '') return;
    this.bytesSinceAsking += Buffer.byteLength(text);
    const isReceiptDue = this.gauge.isSlow || this.bytesSinceAsking >= RECEIPT_EVERY_BYTES;
    this.enqueue(this.givesReceipts && isReceiptDue ? text + this.askReceipt() : text);
  }

  noteReceipt(): void {
    this.givesReceipts = true;
    const parcel = this.greeting ?? this.awaited.shift();
    this.greeting = undefined;
    if (parcel) this.gauge.noteReceipt(parcel, performance.now());
    this.patience?.refresh();
    if (this.awaited.length === 0) this.onAllRead?.();
    this.onRoom();
  }

  /** Waits until the terminal has read the farewell, so that none of its answers are left for the shell. */
  async close(farewell: string, waitMs: number): Promise<void> {
    this.enqueue(this.givesReceipts ? farewell + this.askReceipt() : farewell);
    await this.writing;
    if (this.awaited.length === 0) return;
    await new Promise<void>((resolve) => {
      this.onAllRead = resolve;
      setTimeout(resolve, waitMs).unref();
    });
    this.awaited = [];
  }

  private askReceipt(): string {
    this.awaited.push({ bytes: this.bytesSinceAsking, sentMs: performance.now() });
    this.bytesSinceAsking = 0;
    clearTimeout(this.patience);
    this.patience = setTimeout(() => this.giveUpWaiting(), RECEIPT_WAIT_MS).unref();
    return ASK_RECEIPT;
  }

  private giveUpWaiting(): void {
    if (this.awaited.length === 0) return;
    this.awaited = [];
    this.givesReceipts = false;
    this.onRoom();
  }

  private enqueue(text: string): void {
    this.unfinishedWrites++;
    this.writing = this.writing.then(async () => {
      await this.write(text);
      this.unfinishedWrites--;
      this.onRoom();
    });
  }
}
