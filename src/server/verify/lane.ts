import type { Piscina } from 'piscina';
import type { Task, Verdict } from './examine.ts';

export interface LaneOptions {
  /** A module whose default export takes a `Task` and gives a `Verdict`. */
  readonly workerFile: string;
  readonly threads: number;
  readonly heapMegabytes: number;
  /** How much may be waiting or under way. An empty lane takes any run. */
  readonly mostWork: number;
  readonly mostBytes: number;
}

export interface Job {
  readonly task: Task;
  readonly work: number;
  /** Counted from when the run gets a thread, never while it waits for one. */
  readonly timeLimitMs: number;
}

type Ending = Verdict | { readonly kind: 'timed-out' } | { readonly kind: 'failed'; readonly error: unknown };

export type Finding = Ending & { readonly elapsedMs: number };

/** An idle thread then ends, and gives its memory back. */
const IDLE_THREAD_MS = 60_000;
/** Rules make much short-lived garbage: with less they are slower, and with more no faster. */
const NURSERY_MEGABYTES = 48;

/** A queue of bounded size in front of threads of its own, which start when they are first needed. */
export class Lane {
  private pool: Promise<Piscina<Task, Verdict>> | undefined;
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private work = 0;
  private bytes = 0;
  private isClosed = false;

  constructor(private readonly options: LaneOptions) {}

  hasRoomFor({ task, work }: Job): boolean {
    if (this.isClosed) return false;
    const { mostWork, mostBytes } = this.options;
    return this.running === 0 || (this.work + work <= mostWork && this.bytes + task.file.length <= mostBytes);
  }

  async run(job: Job): Promise<Finding> {
    this.work += job.work;
    this.bytes += job.task.file.length;
    if (this.running < this.options.threads) this.running += 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));

    const began = performance.now();
    const ending = await this.inThread(job);
    this.work -= job.work;
    this.bytes -= job.task.file.length;
    const next = this.waiting.shift();
    if (next) next();
    else this.running -= 1;
    return { ...ending, elapsedMs: performance.now() - began };
  }

  /** Whatever is still waiting or under way times out. */
  async close(): Promise<void> {
    this.isClosed = true;
    await (await this.pool)?.destroy();
  }

  private async inThread({ task, timeLimitMs }: Job): Promise<Ending> {
    if (this.isClosed) return { kind: 'timed-out' };
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), timeLimitMs);
    try {
      this.pool ??= this.startPool();
      return await (await this.pool).run(task, { signal: limit.signal });
    } catch (error) {
      if (limit.signal.aborted || this.isClosed) return { kind: 'timed-out' };
      if (!isOutOfMemory(error)) return { kind: 'failed', error };
      return { kind: 'refused', reason: `verifying a run may take at most ${this.options.heapMegabytes} MB` };
    } finally {
      clearTimeout(timer);
    }
  }

  private async startPool(): Promise<Piscina<Task, Verdict>> {
    const { workerFile, threads, heapMegabytes } = this.options;
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Task, Verdict>({
      filename: workerFile,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_THREAD_MS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
    });
    // A thread that dies between runs has lost nothing, and the next run starts another.
    pool.on('error', () => undefined);
    return pool;
  }
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}
