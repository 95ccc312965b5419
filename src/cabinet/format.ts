import type { Cartridge } from '../cartridge/cartridge.ts';
import type { GameState, Ranking } from '../engine/game.ts';
import type { Save } from './saves.ts';
import type { ScoreEntry } from './scores.ts';
import type { Lead, PlayScreen } from './screen.ts';

const MILLISECONDS_PER_SECOND = 1000;
const DECIMALS = 2;

export function resultLabel({ unit }: Ranking): string {
  return unit === 'points' ? 'Score' : 'Result';
}

export function formatResult(result: number, { unit }: Ranking): string {
  return unit === 'points' ? String(result) : (result / MILLISECONDS_PER_SECOND).toFixed(DECIMALS);
}

/** The large figure of a run on show. */
export function standingOf(cartridge: Cartridge, ranking: Ranking, state: GameState): PlayScreen['result'] {
  if (cartridge.timeOf) return { label: 'Time', text: cartridge.timeOf(state) };
  return { label: resultLabel(ranking), text: formatResult(cartridge.game.status(state).result, ranking) };
}

/** As the two are shown, so that the three figures add up. */
export function formatGap(result: number, other: number, ranking: Ranking): string {
  const gap = Number(formatResult(result, ranking)) - Number(formatResult(other, ranking));
  return Math.abs(gap).toFixed(ranking.unit === 'points' ? 0 : DECIMALS);
}

export function leadOf(lead: number, ranking: Ranking): Lead {
  const text = formatResult(Math.abs(lead), ranking);
  if (lead === 0) return { label: 'Tied', text: '' };
  return { label: lead > 0 ? 'Ahead' : 'Behind', text: ranking.unit === 'points' ? text : `${text}s` };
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

/** How far a saved run has come, and whether on a player's own levels. */
export function progressOf({ progress, content }: Save, contentName = 'custom'): string {
  return content ? `${progress}, ${contentName}` : progress;
}
