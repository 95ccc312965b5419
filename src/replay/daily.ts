// The daily challenge. Scores are matched to their day by these formulas, so they must never change.
import type { Game, Setup } from '../engine/game.ts';
import { resolveSetup } from '../engine/setup.ts';
import { checksum } from './bytes.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A UTC day, counted from 1 January 1970. */
export type Day = number;

/** What tells a daily run from any other. An option that is left out has its default. */
export interface Attempt {
  readonly mode: string;
  readonly seed: number | undefined;
  readonly options: Setup['options'];
  readonly content?: unknown;
}

export function dayAt(instantMs: number): Day {
  return Math.floor(instantMs / DAY_MS);
}

/** "2030-01-31" */
export function dayName(day: Day): string {
  return new Date(day * DAY_MS).toISOString().replace(/T.*/, '');
}

/** The CRC-32 of a text such as "bricks/2030-01-31", which any language can work out. */
export function dailySeed(gameId: string, day: Day): number {
  const bytes = checksum(new TextEncoder().encode(`${gameId}/${dayName(day)}`));
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
}

/** The game's first mode, with its default options and built-in levels. */
export function dailySetup(game: Game, day: Day): Setup {
  return resolveSetup(game, { seed: dailySeed(game.id, day) });
}

/** Whose challenge a run is at this instant: that day's, or the day before's, for one that goes past midnight. */
export function dayOfAttempt(game: Game, attempt: Attempt, instantMs: number): Day | undefined {
  const [mode] = game.modes;
  const hasDefaults = mode.options.every(
    ({ id, default: usual }) => (attempt.options[id] ?? usual) === usual,
  );
  if (attempt.mode !== mode.id || attempt.content !== undefined || !hasDefaults) return undefined;
  const today = dayAt(instantMs);
  return [today, today - 1].find((day) => dailySeed(game.id, day) === attempt.seed);
}
