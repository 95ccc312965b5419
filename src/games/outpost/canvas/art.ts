import type { CanvasArt } from '../../../cartridge/art.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import { drawFigure, drawPicture } from './figures.ts';
import { drawBackdrop, drawLogo } from './logo.ts';
import { OutpostView } from './view.ts';

export const art: CanvasArt<OutpostCartridge> = {
  createView: () => new OutpostView(),
  drawLogo,
  drawBackdrop,
  drawFigure,
  drawPicture,
  soundtrack: () => import('./sound/index.ts'),
};
