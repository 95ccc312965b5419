// Every command and its flags. A command's code is loaded only when it is run.

import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { BOT_NAMES } from '../engine/bot.ts';
import type { Range } from '../engine/game.ts';
import { MAX_TICKS } from '../replay/limits.ts';
import { USUAL_PORT } from '../terminal/page-address.ts';
import { GAME_IDS } from './catalogue.ts';
import { DB_HELP, JSON_HELP, withSetup } from './common-flags.ts';
import { serverFlag, someText, wholeNumber } from './flags.ts';
import { addOperatorCommands } from './operator/program.ts';
import { printable } from './output.ts';

const PORTS: Range = { min: 0, max: 65_535 };
const RUNS: Range = { min: 1, max: 1_000_000 };
const TICKS: Range = { min: 1, max: MAX_TICKS };
const JOBS: Range = { min: 1, max: 256 };
const QUOTAS: Range = { min: 0, max: 1_000_000_000 };
const CROWDS: Range = { min: 1, max: 1_000_000 };
const PROXIES: Range = { min: 1, max: 8 };
const BOTS = `${BOT_NAMES.join(', ')} or a JavaScript file`;
const MAX_TICKS_HELP = "stop a bot's run here (default: 30 minutes, or 2,000 turns)";

export function createProgram(): Command {
  const program = new Command('pentacade')
    .description(`${description}.\nWith no command, it opens in this terminal.`)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error/, 'pentacade'))) });

  withServer(program.command('lobby'))
    .description('open the arcade in this terminal, as no command at all does')
    .action(async (flags) => (await import('./commands/lobby.ts')).lobby(flags));

  withServer(withSetup(program.command('play')))
    .description('go straight into a game in this terminal')
    .option('--bot <bot>', `watch a bot play: ${BOTS}`, someText)
    .option('--max-ticks <n>', MAX_TICKS_HELP, wholeNumber(TICKS))
    .action(async (game, flags) => (await import('./commands/play.ts')).play(game, flags));

  program
    .command('serve')
    .description('serve the arcade to a browser')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(PORTS), USUAL_PORT)
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1)', someText)
    .option('--lan', 'let phones and computers on this network play, and show a QR code')
    .option('--open', 'open it in your browser')
    .option('--db <url>', DB_HELP, someText)
    .option(
      '--quota <mb>',
      'take no more runs once they fill this many MB (default: 1024)',
      wholeNumber(QUOTAS),
    )
    .option(
      '--threads <n>',
      'how many runs to verify at once (default: one a core, up to 4)',
      wholeNumber(JOBS),
    )
    .option('--crowd <n>', 'how many players may share one address (default: 40)', wholeNumber(CROWDS))
    .option(
      '--trust-proxy [n]',
      'believe X-Forwarded-For from one proxy, or from n in a row',
      wholeNumber(PROXIES),
    )
    .option('--quiet', 'log no requests')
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

  program
    .command('data')
    .description("export or import all of the terminal's scores, replays, saves and settings")
    .option('--export <file>', 'write them to one file, which the browser takes too', someText)
    .addOption(
      new Option('--import <file>', 'add whatever is missing here').argParser(someText).conflicts('export'),
    )
    .option('--json', JSON_HELP)
    .action(async (flags) => (await import('./commands/data.ts')).data(flags));

  withSetup(program.command('sim'))
    .description('let a bot play, without a screen')
    .option('--bot <bot>', `who plays: ${BOTS}`, someText, 'expert')
    .option('--runs <n>', 'how many runs, each with the next seed', wholeNumber(RUNS), 1)
    .option('--jobs <n>', 'how many runs to play at once (default: one a core)', wholeNumber(JOBS))
    .option('--max-ticks <n>', MAX_TICKS_HELP, wholeNumber(TICKS))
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

  addOperatorCommands(program);
  return program;
}

function withServer(command: Command): Command {
  return command.option(
    '--server <url>',
    'a shared leaderboard, in place of the one in Settings',
    serverFlag,
  );
}
