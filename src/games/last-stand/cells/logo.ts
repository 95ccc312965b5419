import { BOLD_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { drawWordmark } from '../../../draw/cells/wordmark.ts';
import { AMBER, BLUE, CORAL, CYAN, ORANGE, WHITE } from '../../../draw/palette.ts';

const ICE = {
  font: BOLD_FONT,
  bands: [WHITE, 0xc4f4ff, CYAN, CYAN, 0x38a8f0, BLUE],
  shadow: 0x1c2a63,
} as const;
const SUNSET = {
  font: BOLD_FONT,
  bands: [0xfff3c4, 0xffe08a, AMBER, ORANGE, CORAL, 0xd93a5a],
  shadow: 0x5e1c3c,
} as const;

/** The styles of the two words, from the largest logo to the smallest. */
const SIZES = [
  [
    { ...ICE, scale: 2 },
    { ...SUNSET, scale: 2 },
  ],
  [ICE, SUNSET],
] as const;

export function drawLogo(surface: CellSurface): void {
  drawWordmark(surface, ['LAST', 'STAND'], SIZES);
}
