import { drawSprite, type Paints, sprite } from '../../draw/cells/dots.ts';
import { BOLD_FONT, drawLettering, type Lettering, letteringWidth } from '../../draw/cells/font.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { AMBER, CORAL, CYAN, GREEN, TEXT, VIOLET } from '../../draw/palette.ts';

const NAME = 'Pentacade';
const EMBLEM_GAP = 2;

/** A pentagon, with a side in each game's colour. */
const EMBLEM = sprite(`
  .....V.....
  ...CCVVV...
  .CCCCVVVVV.
  CCCC...VVVV
  RRR.....GGG
  RRR.....GGG
  .RR.....GG.
  .RRYYYYYGG.
  ..YYYYYYY..`);
const EMBLEM_PAINTS: Paints = { V: VIOLET, C: CYAN, R: CORAL, G: GREEN, Y: AMBER };

const SUNSET: Lettering = {
  font: BOLD_FONT,
  bands: [0xfff3c4, 0xffe08a, AMBER, AMBER, 0xffa53f, 0xff8f3d],
  shadow: 0x7a2838,
};

export const WORDMARK_ROWS = Math.ceil(EMBLEM.height / 2);

/** The emblem and the name, centred on a surface of `WORDMARK_ROWS`. */
export function drawWordmark(surface: CellSurface): void {
  const x = (surface.width - EMBLEM.width - EMBLEM_GAP - letteringWidth(NAME, SUNSET)) >> 1;
  drawSprite(surface, EMBLEM, { x, y: 0 }, EMBLEM_PAINTS);
  surface.put(x + 5, 2, '►', TEXT);
  drawLettering(surface, NAME, { x: x + EMBLEM.width + EMBLEM_GAP, y: 1 }, SUNSET);
}
