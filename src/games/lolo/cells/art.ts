import type { CellArt } from '../../../cartridge/art.ts';
import type { LoloCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { LoloView } from './view.ts';

export const art: CellArt<LoloCartridge> = {
  layout: 'bars',
  createView: () => new LoloView(),
  drawLogo,
  drawFigure,
  drawPicture,
};
