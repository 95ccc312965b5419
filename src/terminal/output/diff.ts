import type { Capabilities } from '../../draw/cells/capabilities.ts';
import { CellBuffer } from '../../draw/cells/surface.ts';
import { INK, TEXT } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';
import { HOLD_PICTURE, RELEASE_PICTURE } from './modes.ts';
import { type Change, inPaintingOrder } from './painting-order.ts';
import { Pen } from './pen.ts';
import { type Glyph, type Rendition, renditionFor } from './rendition.ts';

/** A longer frame may reach the terminal in pieces, so it is asked to show the whole at once. */
const MAX_UNGUARDED_LENGTH = 1024;

/** What a cell shows when the wide character to its left covers it. */
const COVERED: Glyph = { char: '', ink: '', paper: '' };

function looksTheSame(a: Glyph, b: Glyph | undefined): boolean {
  return a.char === b?.char && a.ink === b.ink && a.paper === b.paper;
}

/** Knows what the terminal shows, and finds the bytes that turn it into the next frame. */
export class CellDiff {
  private readonly render: Rendition;
  private pen = new Pen();
  /** The last frame as it was drawn, and as the terminal shows it. */
  private drawn = new CellBuffer(0, 0);
  private shown: (Glyph | undefined)[][] = [];

  constructor(private readonly capabilities: Capabilities) {
    this.render = renditionFor(capabilities);
  }

  /** The terminal may now show anything: the next frame is sent whole. */
  forget(): void {
    this.startOver({ width: 0, height: 0 });
  }

  /** The empty string when nothing visible differs. */
  encode(frame: CellBuffer): string {
    if (this.drawn.width !== frame.width || this.drawn.height !== frame.height) this.startOver(frame);
    const changes = this.shown.flatMap((row, y) => this.updateRow(frame, y, row));
    const output = inPaintingOrder(changes, this.capabilities.colours)
      .map((change) => this.paint(change))
      .join('');
    return output.length > MAX_UNGUARDED_LENGTH ? HOLD_PICTURE + output + RELEASE_PICTURE : output;
  }

  private startOver({ width, height }: Size): void {
    this.drawn = new CellBuffer(width, height);
    this.pen = new Pen();
    this.shown = Array.from({ length: height }, () => Array.from({ length: width }, () => undefined));
  }

  private updateRow(frame: CellBuffer, y: number, row: (Glyph | undefined)[]): Change[] {
    const changes: Change[] = [];
    for (let x = 0; x < frame.width; x++) {
      const index = y * frame.width + x;
      if (row[x] && this.isAsBefore(frame, index)) continue;
      this.remember(frame, index);
      const glyph = this.glyphAt(frame, index);
      if (looksTheSame(glyph, row[x])) continue;
      row[x] = glyph;
      if (glyph === COVERED) continue;
      const isOddWidth = glyph.char.length > 1 || frame.chars[index + 1] === '';
      changes.push({ x, y, glyph, losesPlace: isOddWidth || x === frame.width - 1 });
    }
    return changes;
  }

  private paint(change: Change): string {
    const output = this.pen.moveTo(change, this.shown[change.y] ?? []) + this.pen.write(change.glyph);
    if (change.losesPlace) this.pen.losePlace();
    return output;
  }

  private isAsBefore({ chars, inks, papers }: CellBuffer, index: number): boolean {
    const { drawn } = this;
    // What the second half of a wide character shows depends on the first.
    if (chars[index] !== drawn.chars[index] || chars[index] === '') return false;
    return papers[index] === drawn.papers[index] && inks[index] === drawn.inks[index];
  }

  private remember({ chars, inks, papers }: CellBuffer, index: number): void {
    this.drawn.chars[index] = chars[index] ?? ' ';
    this.drawn.inks[index] = inks[index] ?? TEXT;
    this.drawn.papers[index] = papers[index] ?? INK;
  }

  private glyphAt(frame: CellBuffer, index: number): Glyph {
    const char = frame.chars[index] ?? ' ';
    const ink = frame.inks[index] ?? TEXT;
    const paper = frame.papers[index] ?? INK;
    if (char !== '') return this.render(char, ink, paper);
    // The wide character to the left may be shown as a narrow one, or too dim to be shown at all.
    const isCovered = this.capabilities.isUnicode && this.glyphAt(frame, index - 1).char !== ' ';
    return isCovered ? COVERED : this.render(' ', ink, paper);
  }
}
