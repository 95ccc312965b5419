import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { relay } from '../output.ts';
import { Progress } from '../progress.ts';
import { lengthOf } from '../run-report.ts';
import { titleOf } from './choice.ts';
import type { Failed, Played, Series } from './messages.ts';
import { Pool } from './pool.ts';

/** How many runs a job may get ahead of the one that is printed next. It bounds memory behind a long run. */
const RUNS_AHEAD = 32;
const PROGRESS_MS = 100;

interface Effort {
  readonly runs: number;
  readonly jobs: number;
  /** Ends the series early, without an error. */
  readonly signal?: AbortSignal;
}

/** Plays runs side by side, and gives them in the order of their seeds, up to the first that fails. */
export async function* playSeries(game: Game, series: Series, effort: Effort): AsyncGenerator<Played> {
  const { runs, jobs, signal } = effort;
  const firstSeed = series.setup.seed;
  const progress = new Progress();
  const pool = new Pool(Math.min(jobs, runs), series, (text) => {
    progress.clear();
    relay(text);
  });
  const awaited: Promise<Played | Failed>[] = [];
  let done = 0;
  const timer = setInterval(() => {
    const length = lengthOf(game, pool.tickOf(firstSeed + done));
    void progress.show(`Run ${done + 1} of ${runs}: ${length}`);
  }, PROGRESS_MS);

  try {
    for (; done < runs; done++) {
      while (awaited.length < Math.min(jobs * RUNS_AHEAD, runs - done)) {
        awaited.push(pool.play(firstSeed + done + awaited.length));
      }
      const ending = await unlessAborted(awaited.shift(), signal);
      if (!ending) return;
      if (ending.kind === 'failed') throw new Refusal(`${titleOf(series.bot)}: ${ending.reason}`);
      progress.clear();
      yield ending;
    }
  } finally {
    clearInterval(timer);
    progress.clear();
    pool.stop();
  }
}

/** `Promise.race` with one lasting promise would keep every result until that settled. */
function unlessAborted<Value>(
  work: Promise<Value> | undefined,
  signal: AbortSignal | undefined,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(undefined);
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    void work?.then(resolve).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}
