import { describe, expect, it } from 'vitest';
import { css } from '../colour.ts';
import { flipped, grid } from '../letter-grid.ts';
import { Painter } from './painter.ts';
import { mirroredInLight, overlaid, quarterTurned, swapped } from './pixel-grid.ts';
import { PIXEL } from './pixel-palette.ts';
import { brushSprite, fitPixels, pixelSprite } from './pixel-sprite.ts';
import { record } from './recorder.fixture.ts';
import { around, type Sprite } from './sprite.ts';

const LETTERS = new Map(Object.entries(PIXEL).map(([letter, colour]) => [css(colour), letter]));

/** What a sprite paints within its bounds, in the palette's letters. */
function painted({ bounds, paint }: Sprite) {
  const rows = Array.from({ length: bounds.height }, () => new Array(bounds.width).fill('.'));
  let letter = '?';
  for (const [name, ...values] of record(1, 1, ({ context }) => paint(new Painter(context)))) {
    if (name === 'fillStyle') letter = LETTERS.get(String(values[0])) ?? '?';
    const [x = 0, y = 0, width = 0, height = 0] = values.map(Number);
    for (let row = y; row < y + height; row++)
      rows[row - bounds.y]?.fill(letter, x - bounds.x, x - bounds.x + width);
  }
  return rows.map((row) => row.join('')).join(' ');
}

describe('a pixel sprite', () => {
  it('is outlined, and stands on its origin', () => {
    const sprite = pixelSprite(grid('r. ww'));
    expect(painted(sprite)).toBe('.k.. krk. kwwk .kk.');
    expect(sprite.bounds).toEqual({ x: -2, y: -4, width: 4, height: 4 });
  });

  it('takes other paints, and then has another key', () => {
    const green = pixelSprite(grid('rw'), { paints: { r: PIXEL.e }, outline: 'none' });
    expect(painted(green)).toBe('ew');
    expect(green.key).not.toBe(pixelSprite(grid('rw'), { outline: 'none' }).key);
  });

  it('names a letter that has no colour', () => {
    expect(() => painted(pixelSprite(grid('wx')))).toThrow('No colour has the letter "x"');
  });

  it('can be a ring of whole pixels', () => {
    const ring = brushSprite('ring', around(3), (brush) => brush.ring(0, 0, 3, 3, PIXEL.w));
    expect(painted(ring)).toBe('.wwww. ww..ww w....w w....w ww..ww .wwww.');
  });

  it('fits at a whole scale, unless it must shrink', () => {
    expect(fitPixels(around(8), { width: 100, height: 60 })).toEqual({ scale: 3, x: 50, y: 30 });
    expect(fitPixels(around(8), { width: 100, height: 8 }).scale).toBe(0.5);
  });
});

describe('a letter grid', () => {
  it.each([
    ['flipped', flipped(grid('rw r')), 'wr .r'],
    ['turned', quarterTurned(grid('rwe ...')), '.r .w .e'],
    ['recoloured', swapped(grid('rwe'), 're er'), 'ewr'],
    ['mirrored in light', mirroredInLight(grid('wr'), 1), 'wrrl'],
    ['overlaid', overlaid(grid('rr rr'), grid('.w ww'), 1, 1), 'rr. rrw .ww'],
  ])('can be %s', (_, { rows }, expected) => {
    expect(rows.join(' ')).toBe(expected);
  });
});
