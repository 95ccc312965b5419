import { CellBuffer, type CellSurface } from '../../draw/cells/surface.ts';
import { INK, TEXT } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';
import { isLit } from '../output/palettes.ts';
import type { Kit } from './kit.ts';

/** What `CellArt.drawLogo` is promised. */
export const LOGO_SIZE: Size = { width: 38, height: 7 };

/**
 * Draws large letters made of dots. In plain ASCII their half cells become characters,
 * so their whole cells must too, or the letters fall apart.
 */
export function drawLarge(surface: CellSurface, kit: Kit, draw: (surface: CellSurface) => void): void {
  if (kit.isUnicode) {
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

export function drawLogo(surface: CellSurface, gameId: string, kit: Kit): void {
  drawLarge(surface, kit, (sheet) => kit.gallery.artOf(gameId)?.drawLogo(sheet));
}
