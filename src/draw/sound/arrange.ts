// Shorthand for the lines that would be long and dull to write out.
import { HOLD, REST } from './line.ts';
import type { Line } from './notation.ts';

/** Its notes from the bottom up, between spaces. */
export type Chord = string;

/** Plays one figure on each chord in turn. A digit in the figure stands for that note of the chord, from 1. */
export function accompany(chords: readonly Chord[], figure: string): Line {
  const playOn = (chord: Chord): Line =>
    figure.replace(/\d/g, (digit) => {
      const note = chord.split(' ')[Number(digit) - 1];
      if (note === undefined) throw new RangeError(`The chord "${chord}" has no note ${digit}`);
      return note;
    });
  return chords.map(playOn).join(' | ');
}

/** Makes each step of a line last so many. */
export function stretch(line: Line, steps: number): Line {
  return line.replace(/[^\s|]+/g, (mark) => mark + ` ${mark === REST ? REST : HOLD}`.repeat(steps - 1));
}
