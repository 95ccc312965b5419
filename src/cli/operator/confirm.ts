import { createInterface } from 'node:readline';
import { printable } from '../output.ts';

/** Asks on standard error, to keep the question out of the results. No answer means no. */
export async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${printable(question)} [y/N] `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^\s*y(es)?\s*$/i.test(value ?? '');
}
