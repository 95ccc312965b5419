import type { ColourDepth } from '../../draw/cells/capabilities.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Glyph } from './rendition.ts';

/** A cell to be written. */
export interface Change extends Readonly<Point> {
  readonly glyph: Glyph;
  /** Terminals differ on where the cursor stands after the last column, and on what is wide. */
  readonly losesPlace: boolean;
}

/** Changes side by side that need no change of colour between them. An empty ink means that any will do. */
interface Stroke {
  readonly paper: string;
  ink: string;
  readonly changes: Change[];
}

function suits(stroke: Stroke, glyph: Glyph | undefined): boolean {
  return glyph?.paper === stroke.paper && (glyph.ink === stroke.ink || glyph.ink === '' || stroke.ink === '');
}

function strokesOf(changes: readonly Change[]): Stroke[] {
  const strokes: Stroke[] = [];
  for (const change of changes) {
    const { x, y, glyph } = change;
    const stroke = strokes.at(-1);
    const last = stroke?.changes.at(-1);
    const isBeside = stroke && last?.y === y && last.x === x - 1;
    const suited = isBeside && [glyph, glyph.flipped].find((form) => suits(stroke, form));
    if (suited) {
      stroke.ink ||= suited.ink;
      stroke.changes.push(change);
    } else {
      strokes.push({ paper: glyph.paper, ink: glyph.ink, changes: [change] });
    }
  }
  return strokes;
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/**
 * `changes` are row by row. With many colours, naming one costs several times what a move does,
 * so a frame is painted a colour at a time.
 */
export function inPaintingOrder(changes: readonly Change[], colours: ColourDepth): readonly Change[] {
  if (colours === '16' || colours === 'none') return changes;
  return strokesOf(changes)
    .sort((a, b) => compare(a.paper, b.paper) || compare(a.ink, b.ink))
    .flatMap((stroke) => stroke.changes);
}
