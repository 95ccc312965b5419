import type { CellArt } from '../../../cartridge/art.ts';
import type { LastStandCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { LastStandView } from './view.ts';

export const art: CellArt<LastStandCartridge> = {
  layout: 'bars',
  createView: () => new LastStandView(),
  drawLogo,
  drawFigure,
  drawPicture,
};
