import { BOLD_FONT, SMALL_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { drawWordmark } from '../../../draw/cells/wordmark.ts';
import { AMBER, CORAL, ORANGE } from '../../../draw/palette.ts';

const RED = { bands: [0xffd9d0, 0xff9a8c, CORAL, CORAL, 0xf04e62, 0xd93a5a], shadow: 0x5e1c3c } as const;
const GOLD = { bands: [0xfff3c4, 0xffe08a, AMBER, AMBER, ORANGE], shadow: 0x632630 } as const;

/** The styles of the two words, from the largest logo to the smallest. */
const SIZES = [
  [
    { ...RED, font: BOLD_FONT, scale: 2 },
    { ...GOLD, font: BOLD_FONT, scale: 2 },
  ],
  [
    { ...RED, font: BOLD_FONT, scale: 2 },
    { ...GOLD, font: BOLD_FONT },
  ],
  [
    { ...RED, font: BOLD_FONT },
    { ...GOLD, font: BOLD_FONT },
  ],
  [
    { ...RED, font: BOLD_FONT },
    { bands: GOLD.bands, font: SMALL_FONT },
  ],
] as const;

export function drawLogo(surface: CellSurface): void {
  drawWordmark(surface, ['BRICK', 'BREAKER'], SIZES);
}
