import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Transaction, Work } from './database.ts';
import { DatabaseLocked, type SqliteConnection } from './sqlite-connection.ts';

/** A batch holds up reads for as long as it takes, so it is kept small. */
const MAX_BATCH = 8;
const LOCK_PATIENCE_MS = 4000;
const LOCK_RETRY_MS = 4;

interface Job {
  /** Gives what to call once the work is committed. */
  perform(transaction: Transaction): Promise<() => void>;
  fail(error: unknown): void;
}

/** Waits here for another process to finish, since waiting inside SQLite would stop the whole server. */
export async function runWhenUnlocked(connection: SqliteConnection, text: string): Promise<void> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      connection.run(text);
      return;
    } catch (error) {
      if (!(error instanceof DatabaseLocked) || performance.now() > deadline) throw error;
    }
    await setTimeout(LOCK_RETRY_MS);
  }
}

/** Writes that wait together share one commit, and so one wait for the disk. Each still fails alone. */
export class SqliteWriter {
  readonly #connection: SqliteConnection;
  readonly #waiting: Job[] = [];
  #isDraining = false;

  constructor(connection: SqliteConnection) {
    this.#connection = connection;
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const perform: Job['perform'] = async (transaction) => {
        const result = await work(transaction);
        return () => resolve(result);
      };
      this.#waiting.push({ perform, fail: reject });
      if (!this.#isDraining) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isDraining = true;
    do {
      // Lets reads be answered, and more writes arrive.
      await setImmediate();
      try {
        await runWhenUnlocked(this.#connection, 'begin immediate');
        await this.#commit(this.#waiting.splice(0, MAX_BATCH));
      } catch (error) {
        for (const job of this.#waiting.splice(0)) job.fail(error);
      }
    } while (this.#waiting.length > 0);
    this.#isDraining = false;
  }

  async #commit(batch: readonly Job[]): Promise<void> {
    try {
      const answers = [];
      for (const job of batch) answers.push(await this.#attempt(job));
      this.#connection.run('commit');
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of batch) job.fail(error);
      if (this.#connection.isInTransaction) this.#connection.run('rollback');
    }
  }

  /** Even a failure is told only after the commit, as it may rest on another write of the batch. */
  async #attempt(job: Job): Promise<() => void> {
    this.#connection.run('savepoint job');
    try {
      const answer = await job.perform({ queries: this.#connection.queries, kind: 'sqlite' });
      this.#connection.run('release job');
      return answer;
    } catch (error) {
      // On a full disk SQLite may undo the whole transaction.
      if (!this.#connection.isInTransaction) throw error;
      this.#connection.run('rollback to job; release job');
      return () => job.fail(error);
    }
  }
}
