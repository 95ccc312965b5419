// Lettering in dots, for logos, banners and big results.
import type { Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { fillDots, type Sprite, sprite } from './dots.ts';
import { BOLD_GLYPHS, SMALL_GLYPHS } from './glyphs.ts';
import type { CellSurface } from './surface.ts';

const GAP_DOTS = 1;

/** Capitals only. A character that a font lacks is left out. */
export interface Font {
  /** In dots, without the shadow. */
  readonly height: number;
  readonly glyphs: ReadonlyMap<string, Sprite>;
}

export interface Lettering {
  readonly font: Font;
  /** Spread evenly from the top of a letter to its foot. */
  readonly bands: readonly [Colour, ...Colour[]];
  /** One dot thick, under every stroke. */
  readonly shadow?: Colour;
  /** Dots to a dot of the font. */
  readonly scale?: number;
}

/** Letters of about 6x6 dots. */
export const BOLD_FONT = createFont(BOLD_GLYPHS);
/** Letters and digits of about 3x5 dots, and `. , : ! - +`. */
export const SMALL_FONT = createFont(SMALL_GLYPHS);

function createFont(pictures: Readonly<Record<string, string>>): Font {
  const glyphs = new Map(Object.entries(pictures).map(([char, picture]) => [char, sprite(picture)]));
  return { glyphs, height: Math.max(...[...glyphs.values()].map((glyph) => glyph.height)) };
}

function glyphsOf(text: string, font: Font): Sprite[] {
  return [...text.toUpperCase()].flatMap((char) => font.glyphs.get(char) ?? []);
}

/** In columns. */
export function letteringWidth(text: string, { font, scale = 1 }: Pick<Lettering, 'font' | 'scale'>): number {
  const spaced = glyphsOf(text, font).reduce((sum, glyph) => sum + glyph.width + GAP_DOTS, 0);
  return Math.max(0, spaced - GAP_DOTS) * scale;
}

/** Draws from the top left corner, whose `y` counts dots. */
export function drawLettering(surface: CellSurface, text: string, { x, y }: Point, style: Lettering): void {
  const { font, scale = 1 } = style;
  let left = x;
  for (const glyph of glyphsOf(text, font)) {
    drawGlyph(surface, glyph, { x: left, y }, style);
    left += (glyph.width + GAP_DOTS) * scale;
  }
}

function drawGlyph(surface: CellSurface, glyph: Sprite, corner: Point, style: Lettering): void {
  const { bands, shadow, scale = 1 } = style;
  const height = glyph.height * scale;
  for (let row = 0; row < height; row++) {
    const strokes = glyph.rows[Math.floor(row / scale)] ?? '';
    const band = bands[Math.floor((row * bands.length) / height)] ?? bands[0];
    for (let column = 0; column < glyph.width; column++) {
      if (strokes[column] !== '#') continue;
      const stroke = { x: corner.x + column * scale, y: corner.y + row, width: scale, height: 1 };
      fillDots(surface, stroke, band);
      // The next row paints over this wherever the stroke goes on.
      if (shadow !== undefined) fillDots(surface, { ...stroke, y: stroke.y + 1 }, shadow);
    }
  }
}
