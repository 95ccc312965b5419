import { MEGABYTE } from '../../replay/limits.ts';
import type { Task } from './examine.ts';
import { type Finding, Lane } from './lane.ts';
import { WORK_PER_MILLISECOND } from './work.ts';

export interface Verifier {
  /** Nothing, at once, if too much is waiting already. */
  examine(task: Task, work: number): Promise<Finding> | undefined;
  close(): Promise<void>;
}

/** A quarter of a second: an hour of Brick Breaker, or a quarter of an hour of Outpost. */
const MOST_SHORT_WORK = 250_000;
/** Five seconds of each thread's time, which lets a whole class finish at once. */
const SHORT_QUEUE_WORK_A_THREAD = 5_000_000;
const LONG_QUEUE_WORK = 15_000_000;
const QUEUE_BYTES = 16 * MEGABYTE;
const HEAP_MEGABYTES = 128;
/** Covers starting a thread and loading a game. */
const LEAST_TIME_LIMIT_MS = 5000;
/** How many times slower than reckoned a run may be. */
const PATIENCE = 10;

/** Long runs have a lane and a thread to themselves, so that they never hold up short ones. */
export function createVerifier(workerFile: string, threads: number): Verifier {
  const common = { workerFile, heapMegabytes: HEAP_MEGABYTES, mostBytes: QUEUE_BYTES };
  const short = new Lane({ ...common, threads, mostWork: threads * SHORT_QUEUE_WORK_A_THREAD });
  const long = new Lane({ ...common, threads: 1, mostWork: LONG_QUEUE_WORK });
  return {
    examine(task, work) {
      const lane = work <= MOST_SHORT_WORK ? short : long;
      const job = { task, work, timeLimitMs: LEAST_TIME_LIMIT_MS + (PATIENCE * work) / WORK_PER_MILLISECOND };
      return lane.hasRoomFor(job) ? lane.run(job) : undefined;
    },
    async close() {
      await Promise.all([short.close(), long.close()]);
    },
  };
}
