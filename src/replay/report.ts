import type { Standing } from './replay.ts';
import type { Run } from './run.ts';

/** What programs are told of a run: by `sim --json`, `verify --json` and the library. */
export interface RunReport extends Standing {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly ticks: number;
}

export function runReport(run: Run): RunReport {
  const { mode, seed } = run.setup;
  return { game: run.game.id, mode, seed, ticks: run.ticks, ...run.standing() };
}
