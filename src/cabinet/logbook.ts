// The best score and the highest level, of this sitting and of all time, and the text file that they go into.
import * as v from 'valibot';
import type { Cartridge } from '../cartridge/cartridge.ts';
import type { Ranking } from '../engine/game.ts';
import { mainBoard } from './boards.ts';
import { formatMoment, formatResult } from './format.ts';
import type { ScoreBook, ScoreEntry } from './scores.ts';

export const LOG_LINES = v.array(v.string());

export function logNameOf(gameId: string): string {
  return `${gameId}-scores.txt`;
}

/** Where the file's lines are kept, by a host that cannot add to a file. */
export function logKeyOf(gameId: string): string {
  return `logs/${logNameOf(gameId)}.json`;
}

export function highestLevel(entries: readonly ScoreEntry[]): number {
  return entries.reduce((highest, { level = 0 }) => Math.max(highest, level), 0);
}

function recordOf(ranked: readonly ScoreEntry[], ranking: Ranking): string {
  const [best] = ranked;
  return best
    ? `best ${formatResult(best.result, ranking)}, highest level ${highestLevel(ranked)}`
    : 'no run yet';
}

/** Of one board, whose entries are given best first. */
export function recordsOf(book: ScoreBook, ranked: readonly ScoreEntry[], ranking: Ranking): string[] {
  const sitting = ranked.filter((entry) => book.isOfThisSitting(entry));
  return [`This sitting: ${recordOf(sitting, ranking)}`, `All time: ${recordOf(ranked, ranking)}`];
}

/** One dated line, for every mode that has been played. */
export function logLine({ game, modes }: Cartridge, book: ScoreBook, date: Date): string {
  const played = game.modes.flatMap((mode) => {
    const ranked = book.ranked(mainBoard(mode), mode.ranking);
    const records = recordsOf(book, ranked, mode.ranking).join('. ');
    return ranked.length > 0 ? [`${modes[mode.id]?.name}. ${records}.`] : [];
  });
  return [formatMoment(date), ...(played.length > 0 ? played : ['No scores yet.'])].join(' | ');
}
