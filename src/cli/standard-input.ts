import { readSync } from 'node:fs';
import { isatty } from 'node:tty';

const STANDARD_INPUT = 0;
const CHUNK_BYTES = 64 * 1024;

/**
 * Standard input, for a command that has nothing to do but wait for it: the whole program stands still
 * during a read. That spares a turn of the event loop and a stream's bookkeeping for every line.
 */
export async function* blockingInput(): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let length = tryRead(buffer); length !== 0; length = tryRead(buffer)) {
    if (length === undefined) return yield* process.stdin;
    yield Buffer.from(buffer.subarray(0, length));
  }
}

/** Some pipes refuse to wait, and Windows tells of the end by an error. Node's stream copes with both. */
function tryRead(buffer: Buffer): number | undefined {
  try {
    return readSync(STANDARD_INPUT, buffer);
  } catch {
    return undefined;
  }
}

/** Asking `process.stdin` would make it a stream, whose reads do not wait. */
export function isInputTyped(): boolean {
  return isatty(STANDARD_INPUT);
}
