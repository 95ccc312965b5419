import { counted, listed } from '../../formats/words.ts';
import type { Kind } from './kinds.ts';

/** How much there is of each thing that a player would ask after. */
export interface DataTally {
  scores: number;
  replays: number;
  saves: number;
  settings: number;
  lines: number;
  levels: number;
  reached: number;
  drafts: number;
}

export function emptyTally(): DataTally {
  return { scores: 0, replays: 0, saves: 0, settings: 0, lines: 0, levels: 0, reached: 0, drafts: 0 };
}

export function addTo(tally: DataTally, kind: Kind, count: number): void {
  if (kind !== 'furthest') tally[kind === 'logs' ? 'lines' : kind] += count;
}

/** "3 scores, 3 replays and 1 setting", or nothing where there is nothing. */
export function tallyInWords(tally: DataTally): string | undefined {
  const counts = {
    score: tally.scores,
    replay: tally.replays,
    'saved run': tally.saves,
    'level file': tally.levels,
    draft: tally.drafts,
    'progress mark': tally.reached,
    setting: tally.settings,
    'score-file line': tally.lines,
  };
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [counted(count, name)] : []));
  return parts.length > 0 ? listed(parts) : undefined;
}
