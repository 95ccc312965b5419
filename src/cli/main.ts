import { CommanderError } from 'commander';
import { reasonOf } from '../engine/refusal.ts';
import {
  EXIT_REFUSED,
  EXIT_WRONG_USAGE,
  endQuietlyOnClosedPipe,
  fail,
  hasTerminal,
  UsageError,
} from './output.ts';
import { createProgram } from './program.ts';

async function main(words: readonly string[]): Promise<void> {
  // `pentacade --server URL` is short for `pentacade lobby --server URL`.
  const command = words[0]?.startsWith('--server') ? ['lobby', ...words] : words;
  if (words.length > 0) await createProgram().parseAsync(command, { from: 'user' });
  else if (hasTerminal()) await (await import('../terminal/index.ts')).runTerminal();
  else createProgram().outputHelp();
}

function report(error: unknown): void {
  // Commander has printed its own message by now, and ends the same way after --help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
  else fail(reasonOf(error), error instanceof UsageError ? EXIT_WRONG_USAGE : EXIT_REFUSED);
}

endQuietlyOnClosedPipe();
main(process.argv.slice(2)).catch(report);
