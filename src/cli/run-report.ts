// How `sim` and `verify` tell of a run.
import { formatResult, resultLabel } from '../cabinet/format.ts';
import type { Game } from '../engine/game.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { counted } from '../formats/words.ts';
import type { Run } from '../replay/run.ts';

const SECONDS_PER_MINUTE = 60;

export function lengthOf({ clock }: Game, ticks: number): string {
  if (clock === 'turns') return counted(ticks, 'turn');
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, '0')}`;
}

export function runSentence(run: Run): string {
  const { outcome, result, progress, assisted } = run.status();
  const ending = outcome === 'won' ? outcome : `${outcome} (${progress})`;
  const { ranking } = run.mode;
  const standing = `${ending} after ${lengthOf(run.game, run.ticks)}, ${resultLabel(ranking).toLowerCase()} ${formatResult(result, ranking)}`;
  return `${run.game.id} ${run.mode.id}, seed ${run.setup.seed}: ${standing}${assisted ? ', unranked' : ''}`;
}
