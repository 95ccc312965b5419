// Holds the manual's commands and flags to the program's own parser.
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { createProgram } from '../../src/cli/program.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { blocksOf, commandsIn, PAGES, textOf } from './pages.ts';

const REFERENCE = textOf('docs/command-line.md');
const SETUP_FLAGS = sectionOf('Setup');
/** The sections that describe a command's flags, where they are not just the one of its name. */
const SECTIONS = {
  lobby: [],
  init: [],
  replay: [],
  gym: [],
  play: ['sim and verify'],
  sim: ['sim and verify'],
  verify: ['sim and verify'],
};

function sectionOf(heading: string) {
  return REFERENCE.split('\n## ').find((section) => section.startsWith(`${heading}\n`)) ?? '';
}

function leavesOf(command: Command): Command[] {
  return command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf);
}

function wordsOf(command: Command): string[] {
  return command.parent ? [...wordsOf(command.parent), command.name()] : [];
}

const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
const flagsOf = (command: Command) => command.options.map(({ long }) => long);

/** The command that these arguments would run. It throws for wrong usage. */
function parsed(args: string[]) {
  const program = createProgram();
  const chosen: Command[] = [];
  for (const leaf of leavesOf(program)) leaf.action(() => void chosen.push(leaf));
  const isBare = args.length === 0 || args[0].startsWith('--');
  program.parse(isBare ? ['lobby', ...args] : args, { from: 'user' });
  return chosen[0];
}

const LEAVES = leavesOf(createProgram()).map((command) => ({ command, name: wordsOf(command).join(' ') }));
const EXAMPLES = PAGES.flatMap((page) =>
  commandsIn(blocksOf(page).join('')).map((args) => ({ page, args, line: args.join(' ') })),
);

test.each(EXAMPLES)('$page: pentacade $line', async ({ args }) => {
  const command = parsed(args);
  expect(command).toBeDefined();
  if (command.registeredArguments[0]?.name() !== 'game' || command.args.length === 0) return;

  const listing = CATALOGUE.find(({ id }) => id === command.args[0]);
  expect(listing).toBeDefined();
  const { mode, option: options, level } = command.opts();
  // A player's own levels change what the options allow.
  if (!level) resolveSetup(await listing.rules(), { mode, options, seed: 1 });
});

test.each(LEAVES)('the reference has $name, and every flag of it', ({ command, name }) => {
  const [group] = name.split(' ');
  const [overview] = REFERENCE.split('\n## ');
  const headings = SECTIONS[group] ?? [group];
  const described = [
    overview,
    ...headings.map(sectionOf),
    flagsOf(command).includes('--daily') ? SETUP_FLAGS : '',
  ].join('\n');
  expect(described).toMatch(new RegExp(`\`(pentacade \\[?)?${name}\\b`));
  expect(flagsOf(command).filter((flag) => !flagsIn(described).includes(flag))).toEqual([]);
});

test('the reference has no flag that the program lacks', () => {
  const known = ['--help', '--version', ...LEAVES.flatMap(({ command }) => flagsOf(command))];
  expect(flagsIn(REFERENCE).filter((flag) => !known.includes(flag))).toEqual([]);
});

test('every npm script that the manual names exists', () => {
  const named = PAGES.flatMap((page) => textOf(page).match(/(?<=npm run )[\w:-]+/g) ?? []);
  expect(named).toContain('build');
  expect(named.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
});
