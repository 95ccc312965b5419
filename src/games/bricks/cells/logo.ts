import {
  BOLD_FONT,
  drawLettering,
  type Lettering,
  letteringWidth,
  SMALL_FONT,
} from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { AMBER, CORAL, ORANGE } from '../../../draw/palette.ts';
import { DOTS_PER_CELL } from './projection.ts';

const TOP_WORD = 'BRICK';
const BOTTOM_WORD = 'BREAKER';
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
] as const;
const SMALLEST = [
  { ...RED, font: BOLD_FONT },
  { bands: GOLD.bands, font: SMALL_FONT },
] as const;

/** With its shadow and a dot of air. */
function lineDots({ font, scale = 1 }: Lettering): number {
  return font.height * scale + 2;
}

export function drawLogo(surface: CellSurface): void {
  const dots = surface.height * DOTS_PER_CELL;
  const heightOf = (top: Lettering, bottom: Lettering): number => lineDots(top) + lineDots(bottom) - 1;
  const fits = ([top, bottom]: readonly [Lettering, Lettering]): boolean =>
    Math.max(letteringWidth(TOP_WORD, top), letteringWidth(BOTTOM_WORD, bottom)) <= surface.width &&
    heightOf(top, bottom) <= dots;
  const [top, bottom] = SIZES.find(fits) ?? SMALLEST;
  const y = (dots - heightOf(top, bottom)) >> 1;
  drawWord(surface, TOP_WORD, y, top);
  drawWord(surface, BOTTOM_WORD, y + lineDots(top), bottom);
}

function drawWord(surface: CellSurface, word: string, y: number, style: Lettering): void {
  drawLettering(surface, word, { x: (surface.width - letteringWidth(word, style)) >> 1, y }, style);
}
