// Every command and its flags. A command's code is loaded only when it is run.

import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import type { BotName } from '../engine/bot.ts';
import type { Range } from '../engine/game.ts';
import { MAX_SEED } from '../engine/random.ts';
import { MAX_TICKS } from '../replay/limits.ts';
import { USUAL_PORT } from '../terminal/page-address.ts';
import { GAME_IDS } from './catalogue.ts';
import { addOption, addToList, someText, wholeNumber } from './flags.ts';
import { printable } from './output.ts';

const PORTS: Range = { min: 0, max: 65_535 };
const RUNS: Range = { min: 1, max: 1_000_000 };
const TICKS: Range = { min: 1, max: MAX_TICKS };
const BOTS: readonly BotName[] = ['expert', 'human', 'random'];
const JSON_HELP = 'print one JSON object a line, and nothing else';

export function createProgram(): Command {
  const program = new Command('pentacade')
    .description(`${description}.\nWith no command, it opens in this terminal.`)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error/, 'pentacade'))) });

  withSetup(program.command('play'))
    .description('go straight into a game in this terminal')
    .action(async (game, flags) => (await import('./commands/play.ts')).play(game, flags));

  program
    .command('serve')
    .description('serve the arcade to a browser')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(PORTS), USUAL_PORT)
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1)', someText)
    .option('--lan', 'let phones and computers on this network play, and show a QR code')
    .option('--open', 'open it in your browser')
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

  program
    .command('init')
    .description('write levels and a config to edit; never overwrites')
    .argument('<game>', GAME_IDS)
    .argument('[dir]', 'where to write them (default: this folder)', someText)
    .action(async (game, dir) => (await import('./commands/init.ts')).init(game, dir));

  program
    .command('check')
    .description('say what each level or config is, or what is wrong with it')
    .argument('<file...>', 'files, or folders of levels')
    .option('--json', JSON_HELP)
    .action(async (files, flags) => (await import('./commands/check.ts')).check(files, flags));

  program
    .command('scores')
    .description('list, export or import the high scores of the terminal')
    .argument('[game]', `${GAME_IDS} (default: all)`)
    .option('--import <file>', "add the scores in an export, or in a game's own score file", someText)
    .option('--export <file>', 'write the scores to a file', someText)
    .option('--json', JSON_HELP)
    .action(async (game, flags) => (await import('./commands/scores.ts')).scores(game, flags));

  withSetup(program.command('sim'))
    .description('let a bot play, without a screen')
    .addOption(new Option('--bot <bot>', 'who plays').choices(BOTS).default('expert'))
    .option('--runs <n>', 'how many runs, each with the next seed', wholeNumber(RUNS), 1)
    .option('--max-ticks <n>', 'stop a run here (default: 30 minutes, or 2,000 turns)', wholeNumber(TICKS))
    .option('--record <file>', 'save the replay; with several runs, one for each seed', someText)
    .option('--json', JSON_HELP)
    .action(async (game, flags) => (await import('./commands/sim.ts')).sim(game, flags));

  program
    .command('verify')
    .description('play each replay again, and compare the result')
    .argument('<file...>', 'replays')
    .option('--json', JSON_HELP)
    .action(async (files, flags) => (await import('./commands/verify.ts')).verify(files, flags));

  program
    .command('replay')
    .description('watch a replay in this terminal')
    .argument('<file>', 'a replay, or a link to one', someText)
    .option('--link', 'print a link that holds it, instead')
    .action(async (file, flags) => (await import('./commands/replay.ts')).replay(file, flags));

  program
    .command('gym')
    .description('let your own program play: one JSON object a line, in and out')
    .argument('<game>', GAME_IDS)
    .action(async (game) => (await import('./commands/gym.ts')).gym(game));

  return program;
}

function withSetup(command: Command): Command {
  return command
    .argument('<game>', GAME_IDS)
    .option('--mode <mode>', 'the mode to play')
    .option('--seed <n>', 'the same seed gives the same game', wholeNumber({ min: 0, max: MAX_SEED }))
    .option('--option <key=n>', 'an option of the mode; repeatable', addOption)
    .option('--level <file>', 'a level of your own, or a folder of them; repeatable', addToList)
    .option('--config <file>', 'a config of your own', someText);
}
