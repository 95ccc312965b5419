import type { CellArt } from '../../../cartridge/art.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { OutpostView } from './view.ts';

export const art: CellArt<OutpostCartridge> = {
  layout: 'bars',
  createView: () => new OutpostView(),
  drawLogo,
  drawFigure,
  drawPicture,
};
