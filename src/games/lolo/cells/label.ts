import { lookOf, showsValue } from '../look.ts';
import { type Tile, tileValue, typeOf } from '../rules/grid.ts';
import { SHAPES } from './shapes.ts';

const MAGNITUDES = ['', 'k', 'M', 'G', 'T', 'P'];
const THOUSAND = 1000;
/** In so little room a value of two digits goes without its shape. */
const TIGHT_COLUMNS = 2;

/** Rounded down to thousands, millions and so on, until it fits. Where nothing does, it is just "a lot". */
export function shortNumber(value: number, columns: number): string {
  for (const [power, suffix] of MAGNITUDES.entries()) {
    const whole = Math.floor(value / THOUSAND ** power);
    const text = `${whole}${suffix}`;
    if (whole > 0 && text.length <= columns) return text;
  }
  return '+'.repeat(columns);
}

/** What is written on a tile: its shape, its number, or both. */
export function labelOf(tile: Tile, numbered: boolean, columns: number): string {
  const { glyph } = SHAPES[lookOf(typeOf(tile)).shape];
  if (!showsValue(tile, numbered)) return glyph.length > columns ? glyph.charAt(glyph.length >> 1) : glyph;
  const digits = String(tileValue(tile));
  const isTight = columns <= TIGHT_COLUMNS && digits.length === columns;
  const shape = numbered || isTight ? '' : glyph;
  return shape + shortNumber(tileValue(tile), columns - shape.length);
}
