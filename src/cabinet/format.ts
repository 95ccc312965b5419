import type { Ranking } from '../engine/game.ts';
import { REPLAY_EXTENSION } from '../replay/file.ts';
import type { Replay } from '../replay/replay.ts';
import type { ScoreEntry } from './scores.ts';
import type { Lead } from './screen.ts';

const MILLISECONDS_PER_SECOND = 1000;

export function resultLabel({ unit }: Ranking): string {
  return unit === 'points' ? 'Score' : 'Result';
}

export function formatResult(result: number, { unit }: Ranking): string {
  return unit === 'points' ? String(result) : (result / MILLISECONDS_PER_SECOND).toFixed(2);
}

export function leadOf(lead: number, ranking: Ranking): Lead {
  const text = formatResult(Math.abs(lead), ranking);
  if (lead === 0) return { label: 'Tied', text };
  return { label: lead > 0 ? 'Ahead' : 'Behind', text };
}

export function fileNameOf({ game, mode }: Replay): string {
  return `${game}-${mode}-${formatDate(new Date().toISOString())}${REPLAY_EXTENSION}`;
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
