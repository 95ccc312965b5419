import { DOTS_PER_CELL, drawSprite, sprite } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { PAINTS } from './sprites/paints.ts';

/** Seven bold letters would not fit, so these are tall. The first is a ringed planet. */
const LOGO = sprite(`
  ...WWW....W..W.WWW.WWW...WW...WWW.WWW
  ..IIIII.Y.I..I.III.IIII.IIII.IIII.III
  .II...IIY.I..I..I..I..I.I..I.I.....I.
  .GG...GY..G..G..G..G..G.G..G.GGG...G.
  .GG..YYG..G..G..G..GGGG.G..G.GGGG..G.
  .GGYY.GG..G..G..G..GGG..G..G....G..G.
  yYY...gg..g..g..g..g....g..g....g..g.
  y.ggggg...gggg..g..g....gggg.gggg..g.
  ...ggg.....gg...g..g.....gg..ggg...g.
  .....................................
  .v.vv.vvvvvVVVVVVVPPPPPVVVVVVvvvv.vv.`);

export function drawLogo(surface: CellSurface): void {
  const dots = surface.height * DOTS_PER_CELL;
  const scale = Math.max(1, Math.floor(Math.min(surface.width / LOGO.width, dots / LOGO.height)));
  const [width, height] = [LOGO.width * scale, LOGO.height * scale];
  drawSprite(
    surface,
    LOGO,
    { x: (surface.width - width) >> 1, y: (dots - height) >> 1, width, height },
    PAINTS,
  );
}
