// Every command and its flags. A command's code is loaded only when it is run.
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { MAX_SEED } from '../engine/random.ts';
import { GAME_IDS } from './catalogue.ts';
import { addOption, addToList, wholeNumber } from './flags.ts';
import { printable } from './output.ts';

export function createProgram(): Command {
  const program = new Command('pentacade')
    .description(`${description}.\nWith no command, it opens in this terminal.`)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error/, 'pentacade'))) });

  withSetup(program.command('play'))
    .description('go straight into a game in this terminal')
    .action(async (game, flags) => (await import('./commands/play.ts')).play(game, flags));

  return program;
}

function withSetup(command: Command): Command {
  return command
    .argument('<game>', GAME_IDS)
    .option('--mode <mode>', 'the mode to play')
    .option('--seed <n>', 'the same seed gives the same game', wholeNumber({ min: 0, max: MAX_SEED }))
    .option('--option <key=n>', 'an option of the mode; repeatable', addOption)
    .option('--level <file>', 'a level of your own, or a folder of them; repeatable', addToList)
    .option('--config <file>', 'a config of your own');
}
