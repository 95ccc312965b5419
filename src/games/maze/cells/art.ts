import type { CellArt } from '../../../cartridge/art.ts';
import type { MazeCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { MazeView } from './view.ts';

export const art: CellArt<MazeCartridge> = {
  layout: 'bars',
  createView: () => new MazeView(),
  drawLogo,
  drawFigure,
  drawPicture,
};
