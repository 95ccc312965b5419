import { DOTS_PER_CELL, drawSprite, sprite } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { PAINTS } from './sprites/paints.ts';

/** Seven bold letters would not fit, so these are tall, and a ringed planet stands for the first. */
const LOGO = sprite(`
  ..........W..W.WWW.WWW...WW...WWW.WWW
  ...VVV..Y.I..I.III.IIII.IIII.IIII.III
  ..VIVVV.Y.I..I..I..I..I.I..I.I.....I.
  .VIVVVVY..G..G..G..G..G.G..G.GGG...G.
  .VVVVVYv..G..G..G..GGGG.G..G.GGGG..G.
  .VVVYYvv..G..G..G..GGG..G..G....G..G.
  yVYYVvvv..g..g..g..g....g..g....g..g.
  YYVvvvv...gggg..g..g....gggg.gggg..g.
  ...vvv.....gg...g..g.....gg..ggg...g.
  .....................................
  .y.yy.OOOOOYYYYYYYLLLLLYYYYYYOOOO.yy.`);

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
