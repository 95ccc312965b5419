// The commands for whoever runs a leaderboard. They work on its database, whether or not a server is up.
import type { Command } from 'commander';
import type { Range } from '../../engine/game.ts';
import { GAME_IDS } from '../catalogue.ts';
import { DB_HELP, JSON_HELP, SEEDS, withSetup } from '../common-flags.ts';
import { addOption, calendarDay, someText, wholeNumber } from '../flags.ts';
import { contestId, contestTitle } from './contest-names.ts';

const ENTRIES: Range = { min: 1, max: 1_000_000 };
const USUAL_ENTRIES = 20;
const VERSIONS: Range = { min: 1, max: 1_000_000 };
const HIDE_BOTS_HELP = "leave out bots' runs";

export function addOperatorCommands(program: Command): void {
  for (const group of [addContestCommands(program), addBoardCommands(program)]) {
    for (const command of group.commands)
      command.option('--db <url>', DB_HELP, someText).option('--json', JSON_HELP);
  }
}

function addContestCommands(program: Command): Command {
  const contest = program.command('contest').description('hold contests on your leaderboard');

  withSetup(contest.command('create'))
    .description('open a contest, and print its link')
    .requiredOption('--closes <when>', 'a span (45m, 2h, 7d), a time today (15:30), or "2030-01-31 15:30"')
    .option('--title <title>', 'what the lobby calls it', contestTitle)
    .option('--id <id>', 'the end of its link (default: made from the title)', contestId)
    .action(async (game, flags) =>
      (await import('../commands/contest-create.ts')).createContest(game, flags),
    );

  contest
    .command('list')
    .description('list every contest, the open ones first')
    .action(async (flags) => (await import('../commands/contest.ts')).listContests(flags));

  contest
    .command('close')
    .description('close a contest now')
    .argument('<id>', "the contest's id")
    .action(async (id, flags) => (await import('../commands/contest.ts')).closeContest(id, flags));

  contest
    .command('results')
    .description("list each player's best run, or write them for a spreadsheet")
    .argument('<id>', "the contest's id")
    .option('--csv <file>', 'write them to this file', someText)
    .option('--hide-bots', HIDE_BOTS_HELP)
    .action(async (id, flags) => (await import('../commands/contest.ts')).contestResults(id, flags));

  return contest;
}

function addBoardCommands(program: Command): Command {
  const board = program
    .command('board')
    .description('look after your leaderboard: its runs, names and backups');

  board
    .command('show')
    .description("list a board, with each run's id")
    .argument('<game>', GAME_IDS)
    .option('--mode <mode>', "the mode (default: the game's first)")
    .option('--option <key=n>', 'an option that has boards of its own; repeatable', addOption)
    .option('--seed <n>', 'only runs of this seed', wholeNumber(SEEDS))
    .option('--day <date>', 'only runs received on this UTC day', calendarDay)
    .option('--rules <n>', "an earlier version of the mode's rules", wholeNumber(VERSIONS))
    .option('--name <name>', 'only this player', someText)
    .option('--hide-bots', HIDE_BOTS_HELP)
    .option('--limit <n>', 'how many entries', wholeNumber(ENTRIES), USUAL_ENTRIES)
    .action(async (game, flags) => (await import('../commands/board-show.ts')).showBoard(game, flags));

  board
    .command('remove-run')
    .description("remove a run for good; its player's next best stands")
    .argument('<id>', "the run's id")
    .action(async (id, flags) => (await import('../commands/board.ts')).removeRun(id, flags));

  board
    .command('remove-name')
    .description('remove a name and all of its runs for good')
    .argument('<name>', "a player's name", someText)
    .option('--yes', 'do not ask first')
    .action(async (name, flags) => (await import('../commands/board.ts')).removeName(name, flags));

  board
    .command('release-name')
    .description('let the next player to use a name own it, with its scores')
    .argument('<name>', "a player's name", someText)
    .action(async (name, flags) => (await import('../commands/board.ts')).releaseName(name, flags));

  board
    .command('backup')
    .description('copy the SQLite database, even while a server runs; never overwrites')
    .argument('<file>', 'the copy to write', someText)
    .action(async (file, flags) => (await import('../commands/board-backup.ts')).backUp(file, flags));

  return board;
}
