import { DatabaseAway } from './away.ts';

/** Lets the store close between calls, rather than between the statements of one. */
export class CallsUnderWay {
  readonly #calls = new Set<Promise<unknown>>();
  #finished: Promise<void> | undefined;

  async admit<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.#finished) throw new DatabaseAway('it has been closed');
    const call = start();
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  /** Admits no more, and closes once only, however often it is asked. */
  finish(close: () => Promise<void>): Promise<void> {
    this.#finished ??= Promise.allSettled(this.#calls).then(close);
    return this.#finished;
  }
}
