import type { CellArt } from '../../../cartridge/art.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { BricksView } from './view.ts';

export const art: CellArt<BricksCartridge> = {
  layout: 'margin',
  createView: () => new BricksView(),
  drawLogo,
  drawFigure,
  drawPicture,
};
