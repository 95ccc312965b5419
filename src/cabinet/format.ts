import type { Ranking } from '../engine/game.ts';
import type { ScoreEntry } from './scores.ts';

const MILLISECONDS_PER_SECOND = 1000;

export function resultLabel({ unit }: Ranking): string {
  return unit === 'points' ? 'Score' : 'Result';
}

export function formatResult(result: number, { unit }: Ranking): string {
  return unit === 'points' ? String(result) : (result / MILLISECONDS_PER_SECOND).toFixed(2);
}

/** An imported score has no date of its own, so that is where it is marked. */
export function dateOf({ date, unverified }: ScoreEntry): string {
  return unverified ? 'unverified' : formatDate(date);
}

/** To the minute, where the player is. */
export function formatMoment(date: Date): string {
  const time = [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, '0'));
  return `${formatDate(date.toISOString())} ${time.join(':')}`;
}

/** Year, month and day where the player is. */
export function formatDate(instant: string): string {
  const date = new Date(instant);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
