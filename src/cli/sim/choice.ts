import { existsSync, statSync } from 'node:fs';
import { BOT_NAMES } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { ticksIn } from '../../engine/time.ts';
import { UsageError } from '../output.ts';
import type { BotChoice } from './messages.ts';

const USUAL_MAX_TICKS = { ticks: ticksIn(30 * 60), turns: 2000 };

/** A built-in bot's name wins over a file of that name, which `./` then picks. */
export function chooseBot(word: string): BotChoice {
  const name = BOT_NAMES.find((candidate) => candidate === word);
  if (name) return { name };
  if (existsSync(word) && statSync(word).isFile()) return { file: word };
  throw new UsageError(`--bot: there is no file "${word}"; the built-in bots are: ${BOT_NAMES.join(', ')}`);
}

export function titleOf(bot: BotChoice): string {
  return 'name' in bot ? `The ${bot.name} bot` : bot.file;
}

export function usualMaxTicks({ clock }: Game): number {
  return USUAL_MAX_TICKS[clock];
}
