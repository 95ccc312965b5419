import { expect, test } from 'vitest';
import { AMBER, CORAL, STEEL, WHITE } from '../palette.ts';
import { BOLD_FONT, drawLettering, letteringWidth, SMALL_FONT } from './font.ts';
import { sketch } from './sketch.fixture.ts';
import { CellBuffer } from './surface.ts';

test.each([BOLD_FONT, SMALL_FONT])(
  'a font has the whole alphabet, and every glyph is a rectangle',
  (font) => {
    expect([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => !font.glyphs.has(letter))).toEqual([]);
    for (const { rows, width } of font.glyphs.values()) {
      expect(rows.map((row) => row.length)).toEqual(Array(font.height).fill(width));
    }
  },
);

test('lettering is as wide as it is measured, in capitals, without what the font lacks', () => {
  const style = { font: SMALL_FONT, bands: [WHITE] } as const;
  const width = letteringWidth('l猫1', style);
  const lines = sketch(width, 3, (surface) => drawLettering(surface, 'l猫1', { x: 0, y: 0 }, style));
  expect(lines).toEqual(['█   ▄█ ', '█    █ ', '▀▀▀ ▀▀▀']);
});

test('bands run from top to foot, with the shadow beneath', () => {
  const buffer = new CellBuffer(2, 6);
  const style = { font: SMALL_FONT, bands: [AMBER, CORAL], shadow: STEEL, scale: 2 } as const;
  drawLettering(buffer.surface(), 'L', { x: 0, y: 0 }, style);
  expect([buffer.papers[0], buffer.papers[8], buffer.inks[10]]).toEqual([AMBER, CORAL, STEEL]);
});
