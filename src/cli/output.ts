// Everything that a command prints passes through here, so nothing from a file can steer the terminal.
import { once } from 'node:events';

/** Control characters but the line feed, and the marks that reorder text. */
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu;

export const EXIT_REFUSED = 1;
export const EXIT_WRONG_USAGE = 2;

/** A command line that makes no sense, as opposed to a file or a run that is refused. */
export class UsageError extends Error {}

export function printable(text: string): string {
  return text.replace(UNSAFE, '\ufffd');
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** `JSON.stringify` lets some control characters through; as escapes they mean the same and do no harm. */
export function printJson(data: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(data).replace(UNSAFE, escaped)}\n`);
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function outputDrained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

/** A message, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Reports a failure. The command goes on, and ends with this status. */
export function fail(reason: string, status = EXIT_REFUSED): void {
  tell(`pentacade: ${reason}`);
  process.exitCode = status;
}

/** A reader that has had enough, as `head` does, is no error. */
export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      // A terminal that has hung up is the game's business: it still has a run to save.
      if (stream.isTTY) return;
      if (stream === process.stdout) fail(`cannot write the output: ${error.message}`);
      process.exit(EXIT_REFUSED);
    });
  }
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}
