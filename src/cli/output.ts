// Everything that a command prints passes through here, so nothing from a file can steer the terminal.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { Refusal } from '../engine/refusal.ts';

/** Control characters but the line feed, and the marks that reorder text. */
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu;
const DELETE = '\x7f';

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
function jsonLine(data: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(data);
  // Nearly every line is plain ASCII, which is far quicker to tell than to search.
  const isPlain = Buffer.byteLength(json) === json.length && !json.includes(DELETE);
  return `${isPlain ? json : json.replace(UNSAFE, escaped)}\n`;
}

export function printJson(data: unknown): void {
  process.stdout.write(jsonLine(data));
}

/** Returns how many bytes went. A full or broken pipe takes none, and is left to the stream, as a terminal is. */
function tryWrite(text: string): number {
  try {
    return process.stdout.isTTY ? 0 : writeSync(process.stdout.fd, text);
  } catch {
    return 0;
  }
}

/** Settles once the line has left the program, for a reader that will say no more until it has it. */
export async function sendJson(data: unknown): Promise<void> {
  const line = jsonLine(data);
  // A stream's bookkeeping takes longer than a game's step.
  const written = tryWrite(line);
  if (written === Buffer.byteLength(line)) return;
  await new Promise((resolve) => process.stdout.write(Buffer.from(line).subarray(written), resolve));
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function outputDrained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

/** A message, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** What a person's own program has printed. It goes to standard error, to keep it out of the results. */
export function relay(text: string): void {
  process.stderr.write(text);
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

export function needTerminalToPlay(): void {
  if (hasTerminal()) return;
  throw new Refusal('play needs a terminal; try "pentacade serve" for the browser, or "pentacade sim"');
}
