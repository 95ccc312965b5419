import { drawLarge } from '../../draw/cells/large.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import type { Size } from '../../engine/geometry.ts';
import type { Kit } from './kit.ts';

/** What `CellArt.drawLogo` is promised. */
export const LOGO_SIZE: Size = { width: 38, height: 7 };

export function drawLogo(surface: CellSurface, gameId: string, kit: Kit): void {
  drawLarge(surface, (sheet) => kit.gallery.artOf(gameId)?.drawLogo(sheet));
}
