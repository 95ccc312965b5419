// How `sim` and `verify` tell of a run.
import { formatResult, resultLabel } from '../cabinet/format.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { counted } from '../formats/words.ts';
import type { Run } from '../replay/run.ts';

const SECONDS_PER_MINUTE = 60;

/** The fields that `--json` prints. */
export function runReport(run: Run): object {
  const { mode, seed } = run.setup;
  return { game: run.game.id, mode, seed, ticks: run.ticks, ...run.standing() };
}

export function lengthOf(run: Run): string {
  if (run.game.clock === 'turns') return counted(run.ticks, 'turn');
  const seconds = Math.floor(run.ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, '0')}`;
}

export function runSentence(run: Run): string {
  const { outcome, result, progress, assisted } = run.status();
  const ending = outcome === 'won' ? outcome : `${outcome} (${progress})`;
  const { ranking } = run.mode;
  const standing = `${ending} after ${lengthOf(run)}, ${resultLabel(ranking).toLowerCase()} ${formatResult(result, ranking)}`;
  return `${run.game.id} ${run.mode.id}, seed ${run.setup.seed}: ${standing}${assisted ? ', unranked' : ''}`;
}
