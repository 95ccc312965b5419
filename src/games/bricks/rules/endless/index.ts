// Endless's rows: what comes next, how soon, and how fast the ball flies by then.
import { pick, type Random } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import type { Wall } from '../state.ts';
import { MOTIFS } from './motifs.ts';
import { breather, type FeedRow, weave } from './pattern.ts';

/** Plain data, to be kept in the state. */
export interface Feed {
  /** How many rows it has given. */
  rows: number;
  /** How many patterns it has begun, breathers among them. */
  patterns: number;
  /** The latest motifs, by their places in the table. They are not used again yet. */
  recent: number[];
  /** The rest of the present pattern, from the top: the last comes next. */
  waiting: FeedRow[];
}

/** Laid before the first launch. */
export const OPENING_ROWS = 9;
/** The last of them is a breather. */
const PATTERNS_A_WAVE = 4;
const MOTIFS_REMEMBERED = 5;
/** A motif stays in use for so many waves, or for good if no later ones take its place. */
const WAVES_IN_USE = 4;
const LAST_NEW_WAVE = Math.max(...MOTIFS.map(({ wave }) => wave));

const FIRST_ROW_SECONDS = 8;
/** By the clock, so that breaking bricks quickly is not punished. With no floor, it outruns any player in the end. */
const TICKS_TO_HALVE_THE_WAIT = ticksIn(200);
/** Rows hurry in while there is little to break, but never drive a stray brick this near the paddle. */
const HURRY = { belowBricks: 24, seconds: 0.4, clearRows: 10 };
const SPEED = { gainAWave: 0.04, most: 1.4 };

export function createFeed(): Feed {
  return { rows: 0, patterns: 0, recent: [], waiting: [] };
}

/** From 1. */
export function waveOf({ patterns }: Readonly<Feed>): number {
  return Math.max(1, Math.ceil(patterns / PATTERNS_A_WAVE));
}

function nextPattern(feed: Feed, random: Random): FeedRow[] {
  feed.patterns += 1;
  if (feed.patterns % PATTERNS_A_WAVE === 0) return breather(random);
  const wave = waveOf(feed);
  const oldest = Math.min(wave, LAST_NEW_WAVE) - WAVES_IN_USE;
  const choices = [...MOTIFS.entries()].filter(
    ([place, motif]) => motif.wave <= wave && motif.wave > oldest && !feed.recent.includes(place),
  );
  const [place, motif] = pick(random, choices);
  feed.recent = [place, ...feed.recent].slice(0, MOTIFS_REMEMBERED);
  return weave(random, motif, wave);
}

/** The row to lay at the top, once the wall has come down by one. */
export function nextRow(feed: Feed, random: Random): FeedRow {
  const row = feed.waiting.pop();
  if (row) {
    feed.rows += 1;
    return row;
  }
  feed.waiting = nextPattern(feed, random);
  return nextRow(feed, random);
}

function hasRoomToFill({ breakable, depth, rows }: Wall): boolean {
  return breakable < HURRY.belowBricks && depth <= rows.length - HURRY.clearRows;
}

/** Until the next row. Ask every tick and keep the lesser: with few bricks left to break, rows hurry in. */
export function secondsToNextRow(wall: Wall): number {
  const seconds = FIRST_ROW_SECONDS / (1 + wall.age / TICKS_TO_HALVE_THE_WAIT);
  return hasRoomToFill(wall) ? Math.min(seconds, HURRY.seconds) : seconds;
}

/** What the balls' speed is multiplied by. */
export function speedOf(feed: Readonly<Feed>): number {
  return Math.min(SPEED.most, 1 + SPEED.gainAWave * (waveOf(feed) - 1));
}
