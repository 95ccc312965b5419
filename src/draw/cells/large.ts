import { INK, TEXT } from '../palette.ts';
import { isLit } from './light.ts';
import { CellBuffer, type CellSurface } from './surface.ts';

/**
 * Draws large letters made of dots. In plain ASCII their half cells become characters,
 * so their whole cells must too, or the letters fall apart.
 */
export function drawLarge(surface: CellSurface, draw: (surface: CellSurface) => void): void {
  if (surface.capabilities.isUnicode) {
    draw(surface);
    return;
  }
  const sheet = new CellBuffer(surface.width, surface.height);
  draw(sheet.surface());
  sheet.chars.forEach((char, index) => {
    const [x, y] = [index % sheet.width, Math.floor(index / sheet.width)];
    const paper = sheet.papers[index] ?? INK;
    if (isLit(paper)) surface.put(x, y, '█', paper);
    else surface.put(x, y, char, sheet.inks[index] ?? TEXT);
  });
}
