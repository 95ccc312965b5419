// Flags that several commands take.
import { type Command, Option } from 'commander';
import type { Range } from '../engine/game.ts';
import { MAX_SEED } from '../engine/random.ts';
import { GAME_IDS } from './catalogue.ts';
import { addOption, addToList, someText, wholeNumber } from './flags.ts';

export const SEEDS: Range = { min: 0, max: MAX_SEED };
export const JSON_HELP = 'print one JSON object a line, and nothing else';
export const DB_HELP = 'a PostgreSQL database (default: PENTACADE_DB, or a file in the data folder)';
const NOT_WITH_DAILY = ['mode', 'seed', 'option', 'level', 'config', 'runs'];

export function withSetup(command: Command): Command {
  return command
    .argument('<game>', GAME_IDS)
    .addOption(new Option('--daily', "today's challenge").conflicts(NOT_WITH_DAILY))
    .option('--mode <mode>', 'the mode to play')
    .option('--seed <n>', 'the same seed gives the same game', wholeNumber(SEEDS))
    .option('--option <key=n>', 'an option of the mode; repeatable', addOption)
    .option('--level <file>', 'a level of your own, or a folder of them; repeatable', addToList)
    .option('--config <file>', 'a config of your own', someText);
}
