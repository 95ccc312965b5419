// The golden replays on disk, and how each is recorded.
import { readdirSync, readFileSync } from 'node:fs';
import type { BotName } from '../../src/engine/bot.ts';
import type { Game } from '../../src/engine/game.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { REPLAY_EXTENSION } from '../../src/replay/file.ts';

export const SHELF = new URL('replays/', import.meta.url);

export interface Recipe {
  readonly bot: BotName;
  /** Without a number, the run must be won, so that it passes every level and boss. */
  readonly steps?: number;
}

/** By `GAME.MODE`. Every level and boss is passed in some mode; the others are short, to keep the tests quick. */
const RECIPES: Readonly<Record<string, Recipe>> = {
  'bricks.classic': { bot: 'expert' },
  'bricks.campaign': { bot: 'expert' },
  'last-stand.onslaught': { bot: 'expert' },
  'lolo.objective': { bot: 'expert' },
  'lolo.sprint': { bot: 'expert' },
  'outpost.expedition': { bot: 'expert' },
  'maze.semester': { bot: 'expert' },
};

/** The `human` bot slips, and so also meets the rules of being hurt. */
const SHORT: Readonly<Record<Game['clock'], Recipe>> = {
  ticks: { bot: 'human', steps: ticksIn(75) },
  turns: { bot: 'human', steps: 300 },
};

export function recipeOf(game: Game, mode: string): Recipe {
  return RECIPES[`${game.id}.${mode}`] ?? SHORT[game.clock];
}

export function goldenName(game: string, mode: string, version: number): string {
  return `${game}.${mode}.v${version}${REPLAY_EXTENSION}`;
}

export function readGoldens(): { name: string; file: Uint8Array }[] {
  return readdirSync(SHELF)
    .filter((name) => name.endsWith(REPLAY_EXTENSION))
    .map((name) => ({ name, file: Uint8Array.from(readFileSync(new URL(name, SHELF))) }));
}
