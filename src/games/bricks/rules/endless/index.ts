// Endless's rows: what comes next, how soon, and how fast the ball flies by then.
import type { Random } from '../../../../engine/random.ts';

/** Fourteen bricks in a layout's characters, and what each drops in LBreakout's. */
export interface FeedRow {
  readonly bricks: string;
  readonly bonuses: string;
}

/** Plain data, to be kept in the state. */
export interface Feed {
  /** How many rows it has given. */
  rows: number;
  /** The rest of the present pattern, from the top: the last comes next. */
  waiting: FeedRow[];
}

/** Laid before the first launch. */
export const OPENING_ROWS = 7;
const ROWS_A_WAVE = 16;

export function createFeed(): Feed {
  return { rows: 0, waiting: [] };
}

/** The row to lay at the top, once the wall has come down by one. */
export function nextRow(feed: Feed, _random: Random): FeedRow {
  feed.rows += 1;
  return { bricks: '.gggggggggggg.', bonuses: '..............' };
}

/** From 1. */
export function waveOf({ rows }: Readonly<Feed>): number {
  return 1 + Math.floor(rows / ROWS_A_WAVE);
}

/** Until the next row. Ask every tick and keep the lesser: with few bricks left to break, rows hurry in. */
export function secondsToNextRow(feed: Readonly<Feed>, breakable: number): number {
  return breakable < 14 ? 0.4 : 10 / waveOf(feed);
}

/** What the balls' speed is multiplied by. */
export function speedOf(feed: Readonly<Feed>): number {
  return 1 + 0.03 * (waveOf(feed) - 1);
}
