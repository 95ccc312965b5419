// Lines of text in several colours.
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import type { Colour } from '../../draw/colour.ts';

export type Span = readonly [text: string, ink: Colour, paper?: Colour];

export function spansWidth(spans: readonly Span[]): number {
  return spans.reduce((width, [text]) => width + textWidth(text), 0);
}

/** Returns the column after the last. */
export function drawSpans(surface: CellSurface, x: number, y: number, spans: readonly Span[]): number {
  return spans.reduce((column, [text, ink, paper]) => surface.text(column, y, text, ink, paper), x);
}

export function centreSpans(surface: CellSurface, y: number, spans: readonly Span[]): void {
  drawSpans(surface, (surface.width - spansWidth(spans)) >> 1, y, spans);
}

/** The widest gap between the parts of a bar. */
const MAX_GAP = 3;

/** Joins groups into one line, closing up the gaps if it must, and then leaving out the last groups. */
export function spread(groups: readonly (readonly Span[])[], width: number): Span[] {
  for (let gap = MAX_GAP; gap > 1; gap--) {
    const space: Span = [' '.repeat(gap), 0];
    const line = groups.flatMap((group, index) => (index === 0 ? group : [space, ...group]));
    if (spansWidth(line) <= width) return line;
  }
  return groups.length > 0 ? spread(groups.slice(0, -1), width) : [];
}
