// A file's lines, each keeping its place for messages.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault } from '../../../formats/fault.ts';
import { MAX_MAZE_CELLS } from '../rules/plans/validate.ts';

export interface Line {
  readonly number: number;
  readonly text: string;
}

const COMMENT = /^\s*(\/\/|;)/;

/** Every row of the most floors fits in this, with a blank line after each. */
const MOST_LINES = 30_000;

/** So that a huge file is refused before it is split up. */
export function checkLineCount({ name, text }: SourceFile): void {
  if (text.split('\n', MOST_LINES + 1).length <= MOST_LINES) return;
  const limit = `a maze may be at most ${MAX_MAZE_CELLS}x${MAX_MAZE_CELLS} cells`;
  throw new FileFault(name, `too large: ${limit}, and its file at most ${MOST_LINES} lines`);
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}

/** Without comments. Every kind of space is a plain one, since text copied from a page is full of others. */
export function linesIn({ text }: SourceFile): Line[] {
  const lines = text
    .replace(/[^\S\n\t]/g, ' ')
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line }));
  return singleSpaced(lines).filter((line) => !COMMENT.test(line.text));
}

/** Mail and careless conversions put a blank line after every line. */
function singleSpaced(lines: Line[]): Line[] {
  const first = lines.findIndex((line) => !isBlank(line));
  const isGap = (index: number): boolean => (index - first) % 2 === 1;
  const isDoubleSpaced = lines.every((line, index) => !isGap(index) || isBlank(line));
  return isDoubleSpaced ? lines.filter((_, index) => !isGap(index)) : lines;
}

/** How much blank space all of these lines begin with. */
export function marginOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text }) => Math.min(least, text.length - text.trimStart().length), Infinity);
}

/** The length that most texts have, so that the odd one out is blamed even when it comes first. */
export function usualLength(texts: readonly string[]): number {
  const counts = new Map<number, number>();
  let usual = texts[0]?.length ?? 0;
  for (const { length } of texts) {
    const count = (counts.get(length) ?? 0) + 1;
    counts.set(length, count);
    if (count > (counts.get(usual) ?? 0)) usual = length;
  }
  return usual;
}
