import type { CellBuffer } from '../../draw/cells/surface.ts';
import { INK, TEXT } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';
import type { Capabilities } from './capabilities.ts';
import { CSI, Pen } from './pen.ts';
import { type Glyph, type Rendition, renditionFor } from './rendition.ts';

/** A longer frame may reach the terminal in pieces, so it is asked to show the whole at once. */
const MAX_UNGUARDED_LENGTH = 1024;
const HOLD_PICTURE = `${CSI}?2026h`;
const RELEASE_PICTURE = `${CSI}?2026l`;

/** What a cell shows when the wide character to its left covers it. */
const COVERED: Glyph = { char: '', ink: '', paper: '' };

function looksTheSame(a: Glyph, b: Glyph | undefined): boolean {
  return a.char === b?.char && a.ink === b.ink && a.paper === b.paper;
}

/** Knows what the terminal shows, and finds the bytes that turn it into the next frame. */
export class CellDiff {
  private readonly render: Rendition;
  private pen = new Pen();
  private previous: CellBuffer | undefined;
  private shown: (Glyph | undefined)[][] = [];

  constructor(private readonly capabilities: Capabilities) {
    this.render = renditionFor(capabilities);
  }

  /** The terminal may now show anything: the next frame is sent whole. */
  forget(): void {
    this.previous = undefined;
  }

  /** The empty string when nothing visible differs. It keeps `frame`, which must not be drawn on again. */
  encode(frame: CellBuffer): string {
    if (this.previous?.width !== frame.width || this.previous.height !== frame.height) this.startOver(frame);
    const output = this.shown.map((row, y) => this.encodeRow(frame, y, row)).join('');
    this.previous = frame;
    return output.length > MAX_UNGUARDED_LENGTH ? HOLD_PICTURE + output + RELEASE_PICTURE : output;
  }

  private startOver({ width, height }: Size): void {
    this.previous = undefined;
    this.pen = new Pen();
    this.shown = Array.from({ length: height }, () => Array.from({ length: width }, () => undefined));
  }

  private encodeRow(frame: CellBuffer, y: number, row: (Glyph | undefined)[]): string {
    let output = '';
    for (let x = 0; x < frame.width; x++) {
      const index = y * frame.width + x;
      if (this.isAsBefore(frame, index)) continue;
      const glyph = this.glyphAt(frame, index);
      if (looksTheSame(glyph, row[x])) continue;
      row[x] = glyph;
      if (glyph === COVERED) continue;
      output += this.pen.moveTo({ x, y }, row) + this.pen.write(glyph);
      // Terminals differ on where the cursor stands after the last column, and on what is wide.
      const isOddWidth = glyph.char.length > 1 || frame.chars[index + 1] === '';
      if (isOddWidth || x === frame.width - 1) this.pen.losePlace();
    }
    return output;
  }

  private isAsBefore({ chars, inks, papers }: CellBuffer, index: number): boolean {
    const before = this.previous;
    if (!before || chars[index] !== before.chars[index]) return false;
    if (chars[index] === '') return false;
    return papers[index] === before.papers[index] && inks[index] === before.inks[index];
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
