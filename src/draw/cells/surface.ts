import { eastAsianWidth } from 'get-east-asian-width';
import type { Box } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { INK, TEXT } from '../palette.ts';
import { type Capabilities, FULL_CAPABILITIES } from './capabilities.ts';

const UPPER_HALF = '▀';
const LOWER_HALF = '▄';
const FIRST_COMBINING_CODE = 0x300;
const COMBINING = /^[\p{Mn}\p{Me}]$/u;
/** Controls and invisible formatting characters, which could drive the terminal or reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** A screen of character cells, row by row. The cell after a wide character holds the empty string. */
export class CellBuffer {
  readonly chars: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly capabilities = FULL_CAPABILITIES,
  ) {
    this.chars = new Array<string>(width * height).fill(' ');
    this.inks = new Int32Array(width * height).fill(TEXT);
    this.papers = new Int32Array(width * height).fill(INK);
  }

  surface(): CellSurface {
    const whole = { x: 0, y: 0, width: this.width, height: this.height };
    return new CellSurface(this, whole, whole);
  }

  /** The characters alone, a string a row. */
  lines(): string[] {
    return Array.from({ length: this.height }, (_, row) =>
      this.chars.slice(row * this.width, (row + 1) * this.width).join(''),
    );
  }
}

/**
 * A rectangle of a buffer to draw in, by whole cells or by dots. A dot is half a cell, and so about square.
 * Coordinates are integers from the rectangle's top left; what falls outside it is left out.
 */
export class CellSurface {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly buffer: CellBuffer,
    /** Where this surface lies in the buffer. */
    readonly box: Box,
    private readonly clip: Box,
  ) {
    this.width = box.width;
    this.height = box.height;
  }

  get capabilities(): Capabilities {
    return this.buffer.capabilities;
  }

  region({ x, y, width, height }: Box): CellSurface {
    const box = { x: this.box.x + x, y: this.box.y + y, width, height };
    const left = Math.max(box.x, this.clip.x);
    const top = Math.max(box.y, this.clip.y);
    const right = Math.min(box.x + width, this.clip.x + this.clip.width);
    const bottom = Math.min(box.y + height, this.clip.y + this.clip.height);
    return new CellSurface(this.buffer, box, { x: left, y: top, width: right - left, height: bottom - top });
  }

  /** This surface, with the same coordinates, but leaving out what falls outside the box. */
  clipped(box: Box): CellSurface {
    return new CellSurface(this.buffer, this.box, this.region(box).clip);
  }

  /** Sets one cell to a narrow character of our own. Without `paper`, the cell keeps its background. */
  put(x: number, y: number, char: string, ink: Colour, paper?: Colour): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    const { chars, inks, papers } = this.buffer;
    // Half of a wide character cannot be shown, so covering either half removes both.
    if (chars[index] === '' && char !== '') chars[index - 1] = ' ';
    if (chars[index + 1] === '') chars[index + 1] = ' ';
    chars[index] = char;
    inks[index] = ink;
    if (paper !== undefined) papers[index] = paper;
  }

  /** Writes any text, a player's too, and returns the column after it. */
  text(x: number, y: number, text: string, ink: Colour = TEXT, paper?: Colour): number {
    let column = x;
    for (const char of text.replace(UNPRINTABLE, '')) {
      const width = charWidth(char);
      if (width === 0 && column > x) this.combine(column - 1, y, char);
      if (width === 1) this.put(column, y, char, ink, paper);
      if (width === 2 && this.indexOf(column, y) >= 0 && this.indexOf(column + 1, y) >= 0) {
        this.put(column, y, char, ink, paper);
        this.put(column + 1, y, '', ink, paper);
      }
      column += width;
    }
    return column;
  }

  fill({ x, y, width, height }: Box, paper: Colour): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, ' ', TEXT, paper);
    }
  }

  clear(paper: Colour): void {
    this.fill({ x: 0, y: 0, width: this.width, height: this.height }, paper);
  }

  /** Covers the surface with a picture that was drawn once and kept. */
  paste({ width, chars, inks, papers }: CellBuffer): void {
    for (let index = 0; index < chars.length; index++) {
      const row = Math.floor(index / width);
      this.put(index % width, row, chars[index] ?? ' ', inks[index] ?? TEXT, papers[index]);
    }
  }

  /** Colours one dot; `y` counts half rows. The brighter half is the ink, so shapes survive without colour. */
  dot(x: number, y: number, colour: Colour): void {
    const row = y >> 1;
    const index = this.indexOf(x, row);
    if (index < 0) return;
    const isUpper = (y & 1) === 0;
    const upper = isUpper ? colour : this.halfAt(index, UPPER_HALF);
    const lower = isUpper ? this.halfAt(index, LOWER_HALF) : colour;
    if (upper === lower) this.put(x, row, ' ', TEXT, upper);
    else if (brightness(upper) >= brightness(lower)) this.put(x, row, UPPER_HALF, upper, lower);
    else this.put(x, row, LOWER_HALF, lower, upper);
  }

  /** Passes every colour through `change`: a fade, a flash, the dimming behind a dialog. */
  recolour(change: (colour: Colour) => Colour): void {
    const { inks, papers } = this.buffer;
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) {
        const index = this.indexOf(column, row);
        if (index < 0) continue;
        inks[index] = change(inks[index] ?? TEXT);
        papers[index] = change(papers[index] ?? INK);
      }
    }
  }

  private halfAt(index: number, half: string): Colour {
    const { chars, inks, papers } = this.buffer;
    const isInked = chars[index] === half || chars[index] === '█';
    return (isInked ? inks[index] : papers[index]) ?? INK;
  }

  private combine(x: number, y: number, mark: string): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    const { chars } = this.buffer;
    chars[chars[index] === '' ? index - 1 : index] += mark;
  }

  private indexOf(x: number, y: number): number {
    const column = this.box.x + x;
    const row = this.box.y + y;
    const { clip } = this;
    const isInside =
      column >= clip.x && column < clip.x + clip.width && row >= clip.y && row < clip.y + clip.height;
    return isInside ? row * this.buffer.width + column : -1;
  }
}

function brightness(colour: Colour): number {
  return 2 * (colour >> 16) + 5 * ((colour >> 8) & 0xff) + (colour & 0xff);
}

function charWidth(char: string): number {
  const code = char.codePointAt(0) ?? 0;
  if (code < FIRST_COMBINING_CODE) return 1;
  return COMBINING.test(char) ? 0 : eastAsianWidth(code);
}

/** The cells that `CellSurface.text` takes for this text. */
export function textWidth(text: string): number {
  let width = 0;
  for (const char of text.replace(UNPRINTABLE, '')) width += charWidth(char);
  return width;
}
