import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { reasonOf } from '../../engine/refusal.ts';
import { THREAD_LAUNCHER } from '../bundle.ts';
import type { Failed, Played, Series, ThreadData, ThreadMessage } from './messages.ts';

/** Plays one run at a time, on a thread of its own. */
export class Runner {
  /** Of the run under way. */
  seed: number | undefined;
  private readonly sharedTick = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private thread: Worker | undefined;
  private settle: ((ending: Played | Failed) => void) | undefined;

  constructor(
    private readonly series: Series,
    private readonly onPrinted: (text: string) => void,
  ) {}

  get tick(): number {
    return Atomics.load(this.sharedTick, 0);
  }

  async play(seed: number): Promise<Played | Failed> {
    this.seed = seed;
    Atomics.store(this.sharedTick, 0, 0);
    this.thread ??= this.startThread();
    this.thread.postMessage(seed);
    const ending = await new Promise<Played | Failed>((resolve) => {
      this.settle = resolve;
    });
    // A module cannot be unloaded. Only a new thread forgets all that a bot, and whatever it imports, has kept.
    if ('file' in this.series.bot || ending.kind === 'failed') this.stop();
    if (ending.kind === 'played') return ending;
    return { kind: 'failed', reason: `seed ${seed}, tick ${this.tick}: ${ending.reason}` };
  }

  /** A run under way never settles. */
  stop(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private startThread(): Worker {
    const workerData: ThreadData = { series: this.series, tick: this.sharedTick };
    // Its standard output is not joined to ours, which holds results only.
    const thread = new Worker(join(__filename, '..', THREAD_LAUNCHER), { workerData, stdout: true });
    // A stopped thread may still be heard from, while the next is at work.
    const receive = (message: ThreadMessage): void => {
      if (thread !== this.thread) return;
      if (message.kind === 'printed') this.onPrinted(message.text);
      else this.settle?.(message);
    };
    return thread
      .on('message', receive)
      .on('error', (error) => receive({ kind: 'failed', reason: reasonOf(error) }))
      .on('exit', (code) => receive({ kind: 'failed', reason: `it ended early, with exit code ${code}` }));
  }
}
