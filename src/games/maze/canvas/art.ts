import type { CanvasArt } from '../../../cartridge/art.ts';
import type { MazeCartridge } from '../cartridge.ts';
import { drawFigure, drawPicture } from './figures.ts';
import { drawBackdrop, drawLogo } from './logo.ts';
import { MazeView } from './view.ts';

export const art: CanvasArt<MazeCartridge> = {
  createView: () => new MazeView(),
  drawLogo,
  drawBackdrop,
  drawFigure,
  drawPicture,
  soundtrack: () => import('./sound/index.ts'),
};
