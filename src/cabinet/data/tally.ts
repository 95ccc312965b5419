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
}

export function emptyTally(): DataTally {
  return { scores: 0, replays: 0, saves: 0, settings: 0, lines: 0, levels: 0, reached: 0 };
}

export function addTo(tally: DataTally, kind: Kind, count: number): void {
  if (kind !== 'furthest') tally[kind === 'logs' ? 'lines' : kind] += count;
}

/** "3 scores, 3 replays and 1 setting", or nothing where there is nothing. */
export function tallyInWords({
  scores,
  replays,
  saves,
  settings,
  lines,
  levels,
  reached,
}: DataTally): string | undefined {
  const counts = {
    score: scores,
    replay: replays,
    'saved run': saves,
    'level file': levels,
    'progress mark': reached,
    setting: settings,
    'score-file line': lines,
  };
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [counted(count, name)] : []));
  return parts.length > 0 ? listed(parts) : undefined;
}
