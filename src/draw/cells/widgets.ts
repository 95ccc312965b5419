// Frames, meters and text layout. Every width here is in cells, so wide characters line up.
import { type Box, clamp, type Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { STEEL } from '../palette.ts';
import { type CellSurface, textWidth } from './surface.ts';

const ELLIPSIS = '…';

const OUTLINES = {
  round: { top: ['╭', '╮'], bottom: ['╰', '╯'], flat: '─', side: '│' },
  heavy: { top: ['┏', '┓'], bottom: ['┗', '┛'], flat: '━', side: '┃' },
} as const;

/** A frame on the outermost cells of the box, over the background that is there. */
export function outline(
  surface: CellSurface,
  { x, y, width, height }: Box,
  ink: Colour,
  style: keyof typeof OUTLINES = 'round',
): void {
  if (width < 2 || height < 2) return;
  const { top, bottom, flat, side } = OUTLINES[style];
  const edge = flat.repeat(width - 2);
  surface.text(x, y, top.join(edge), ink);
  surface.text(x, y + height - 1, bottom.join(edge), ink);
  for (let row = y + 1; row < y + height - 1; row++) {
    surface.put(x, row, side, ink);
    surface.put(x + width - 1, row, side, ink);
  }
}

/** A line, heavy as far as it is full. It looks empty only at 0. Returns the column after it. */
export function meter(
  surface: CellSurface,
  { x, y, width }: Point & { width: number },
  fraction: number,
  ink: Colour,
): number {
  const full = fraction > 0 ? clamp(Math.round(width * fraction), 1, width) : 0;
  for (let cell = 0; cell < width; cell++) {
    if (cell < full) surface.put(x + cell, y, '━', ink);
    else surface.put(x + cell, y, '─', STEEL);
  }
  return x + width;
}

/** Writes in the middle of a row of the surface, and returns the column after the text. */
export function centredText(
  surface: CellSurface,
  y: number,
  text: string,
  ink?: Colour,
  paper?: Colour,
): number {
  const shown = truncate(text, surface.width);
  return surface.text((surface.width - textWidth(shown)) >> 1, y, shown, ink, paper);
}

/** Writes text that ends just before the column `end`, and returns the column where it starts. */
export function rightText(
  surface: CellSurface,
  end: number,
  y: number,
  text: string,
  ink?: Colour,
  paper?: Colour,
): number {
  const start = end - textWidth(text);
  surface.text(start, y, text, ink, paper);
  return start;
}

/** Text that is too wide ends in an ellipsis. */
export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width < 1 ? '' : leadingPart(text, width - 1).trimEnd() + ELLIPSIS;
}

/** Breaks at spaces and at `\n`, and inside a word only where it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, width));
}

function wrapParagraph(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.split(' ').flatMap((whole) => splitWord(whole, width))) {
    const longer = line === '' ? word : `${line} ${word}`;
    if (line === '' || textWidth(longer) <= width) {
      line = longer;
    } else {
      lines.push(line);
      line = word;
    }
  }
  return [...lines, line];
}

function splitWord(word: string, width: number): string[] {
  const parts: string[] = [];
  for (let rest = word; rest !== ''; ) {
    // A line too narrow for even one character still takes one, or the word would never end.
    const part = leadingPart(rest, width) || String.fromCodePoint(rest.codePointAt(0) ?? 0);
    parts.push(part);
    rest = rest.slice(part.length);
  }
  return parts;
}

/** As much of the text's start as fits. */
function leadingPart(text: string, width: number): string {
  let part = '';
  let used = 0;
  for (const char of text) {
    used += textWidth(char);
    if (used > width) break;
    part += char;
  }
  return part;
}
