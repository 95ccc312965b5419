import { open } from 'node:fs/promises';
import { Refusal } from '../engine/refusal.ts';
import { diskFault } from './disk-faults.ts';

/** Enough of a file's end to tell text from anything else. */
const TAIL_BYTES = 256;
const LINE_FEED = 0x0a;

/** Adds a line to a text file, which it makes if need be. What is there already never changes. */
export async function appendLine(path: string, line: string): Promise<string> {
  try {
    const file = await open(path, 'a+');
    try {
      const { size } = await file.stat();
      const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
      await file.read(tail, 0, tail.length, size - tail.length);
      if (tail.includes(0)) throw new Refusal(`${path}: expected a plain text file, to add a line to`);
      const ending = tail.includes('\r\n') ? '\r\n' : '\n';
      const isLineOpen = size > 0 && tail.at(-1) !== LINE_FEED;
      await file.appendFile(`${isLineOpen ? ending : ''}${line}${ending}`);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw diskFault(path, error);
  }
  return `Added a line to ${path}`;
}
