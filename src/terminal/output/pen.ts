import type { Point } from '../../engine/geometry.ts';
import type { Glyph } from './rendition.ts';

export const CSI = '\x1b[';

/** A count of 1 is the default, and may be left out. */
function command(count: number, letter: string): string {
  return CSI + (count === 1 ? '' : count) + letter;
}

function shortest(...ways: readonly string[]): string {
  return ways.reduce((best, way) => (way.length < best.length ? way : best));
}

function sideways(from: number, to: number): string {
  if (to === from) return '';
  if (to === 0) return '\r';
  if (to > from) return command(to - from, 'C');
  return shortest('\b'.repeat(from - to), command(from - to, 'D'), command(to + 1, 'G'));
}

function upOrDown(from: number, to: number): string {
  if (to < from) return command(from - to, 'A');
  // A vertical tab is a line feed to which the driver adds no return.
  return shortest('\v'.repeat(to - from), command(to - from, 'B'));
}

/** The terminal's cursor and colours. It remembers both between frames, to say only what differs. */
export class Pen {
  /** Unknown at first, and wherever terminals disagree about it. */
  private place: Point | undefined;
  private ink = '';
  private paper = '';

  /** The shortest way to a cell. `row` is what that row shows: a short gap is quicker written over. */
  moveTo({ x, y }: Point, row: readonly (Glyph | undefined)[]): string {
    const from = this.place;
    this.place = { x, y };
    if (from?.x === x && from.y === y) return '';
    const jump = x === 0 ? command(y + 1, 'H') : `${CSI}${y + 1};${x + 1}H`;
    if (!from) return jump;
    const climb = upOrDown(from.y, y);
    const step = sideways(from.x, x);
    const overwrite = x > from.x && x - from.x < step.length ? this.rewrite(row.slice(from.x, x)) : undefined;
    return shortest(jump, climb + (overwrite ?? step));
  }

  write(glyph: Glyph): string {
    const { flipped } = glyph;
    const isFlipCheaper = flipped && this.coloursFor(flipped).length < this.coloursFor(glyph).length;
    const chosen = isFlipCheaper ? flipped : glyph;
    const colours = this.coloursFor(chosen);
    this.ink = chosen.ink || this.ink;
    this.paper = chosen.paper;
    if (this.place) this.place.x++;
    return colours + chosen.char;
  }

  losePlace(): void {
    this.place = undefined;
  }

  private coloursFor({ ink, paper }: Glyph): string {
    const keepsInk = ink === '' || ink === this.ink;
    if (paper === this.paper) return keepsInk ? '' : `${CSI}${ink}m`;
    return keepsInk ? `${CSI}${paper}m` : `${CSI}${ink};${paper}m`;
  }

  /** The gap's own characters, where each is one byte and needs no change of colour. */
  private rewrite(gap: readonly (Glyph | undefined)[]): string | undefined {
    const isFree = gap.every((glyph) => glyph && /^[ -~]$/.test(glyph.char) && this.coloursFor(glyph) === '');
    return isFree ? gap.map((glyph) => glyph?.char).join('') : undefined;
  }
}
