import type { Line } from './notation.ts';

interface WrittenNote {
  /** As it is written: `A4`, or `x`. */
  readonly name: string;
  readonly step: number;
  steps: number;
}

interface Phrase {
  readonly steps: number;
  /** In order. A chord is several notes on one step. */
  readonly notes: readonly Readonly<WrittenNote>[];
}

export const DRUM_STROKE = 'x';
export const HOLD = '-';
export const REST = '.';

export function readLine(line: Line): Phrase {
  const marks = marksOf(line);
  const notes: WrittenNote[] = [];
  let sounding: WrittenNote[] = [];
  marks.forEach((mark, step) => {
    if (mark === HOLD) {
      for (const note of sounding) note.steps += 1;
      return;
    }
    sounding = mark === REST ? [] : mark.split('+').map((name) => ({ name, step, steps: 1 }));
    notes.push(...sounding);
  });
  return { steps: marks.length, notes };
}

/** A miscounted bar would put a part out of time with the rest, so it is refused. */
function marksOf(line: Line): string[] {
  const bars = line.split('|').map((bar) => bar.trim().split(/\s+/));
  const expected = bars[0]?.length;
  const odd = bars.find((bar) => bar.length !== expected);
  if (odd) throw new SyntaxError(`The bar "${odd.join(' ')}" has ${odd.length} steps, not ${expected}`);
  return bars.flat();
}
