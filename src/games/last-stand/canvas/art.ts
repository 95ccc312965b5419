import type { CanvasArt } from '../../../cartridge/art.ts';
import type { LastStandCartridge } from '../cartridge.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { drawBackdrop } from './scenery/index.ts';
import { LastStandView } from './view.ts';

export const art: CanvasArt<LastStandCartridge> = {
  createView: () => new LastStandView(),
  drawLogo,
  drawBackdrop,
  drawFigure,
  drawPicture,
  soundtrack: () => import('./sound/index.ts'),
};
