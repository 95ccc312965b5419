// Braille has eight dots to a cell, in one colour: the finest drawing that a terminal can do.
import type { Size } from '../../engine/geometry.ts';

export const BRAILLE_DOTS: Size = { width: 2, height: 4 };

const BLANK_CODE = 0x2800;
const PATTERNS = 256;
/** Each dot's bit, row by row. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Indexed by a bit for each stroke: an upper bar, a lower bar, an upright. */
const PLAIN_STROKES = '."_=|rL#';
/** Any of a stroke's pairs of dots makes it. */
const STROKES = [
  [0x09, 0x12],
  [0x24, 0xc0],
  [0x03, 0x06, 0x44, 0x18, 0x30, 0xa0],
];

export function brailleOf(isRaised: (x: number, y: number) => boolean): string {
  let pattern = 0;
  for (const [dot, bit] of BITS.entries()) {
    if (isRaised(dot % BRAILLE_DOTS.width, Math.floor(dot / BRAILLE_DOTS.width))) pattern |= bit;
  }
  return String.fromCharCode(BLANK_CODE + pattern);
}

/** An ASCII character with much the same strokes. Nothing for what is not braille. */
export function plainBraille(char: string): string | undefined {
  const pattern = char.charCodeAt(0) - BLANK_CODE;
  if (!(pattern >= 0 && pattern < PATTERNS)) return undefined;
  if (pattern === 0) return ' ';
  const hasStroke = STROKES.map((pairs) => pairs.some((pair) => (pattern & pair) === pair));
  return PLAIN_STROKES.charAt(hasStroke.reduce((index, has, bit) => index | (Number(has) << bit), 0));
}
