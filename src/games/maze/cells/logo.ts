import { BOLD_FONT, type Lettering, SMALL_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { drawWordmark } from '../../../draw/cells/wordmark.ts';
import { PAINTS } from './sprites/paints.ts';

const CHALK: Lettering = { font: SMALL_FONT, bands: [PAINTS.W, PAINTS.W, PAINTS.w] };
/** From the top: a pencil's wood, its paint and its rubber. */
const PENCIL: Lettering = {
  font: BOLD_FONT,
  bands: [PAINTS.L, PAINTS.Y, PAINTS.Y, PAINTS.Y, PAINTS.O, PAINTS.R],
  shadow: 0x5a2434,
};

export function drawLogo(surface: CellSurface): void {
  drawWordmark(
    surface,
    ['School is', 'a Maze'],
    [
      [CHALK, { ...PENCIL, scale: 2 }],
      [CHALK, PENCIL],
    ],
  );
}
