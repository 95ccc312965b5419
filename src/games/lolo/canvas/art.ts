import type { CanvasArt } from '../../../cartridge/art.ts';
import type { LoloCartridge } from '../cartridge.ts';
import { drawBackdrop } from './backdrop.ts';
import { layoutOf } from './field.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { LoloView } from './view.ts';

export const art: CanvasArt<LoloCartridge> = {
  aspect(state) {
    const { width, height } = layoutOf(state).field;
    return width / height;
  },
  createView: () => new LoloView(),
  drawLogo,
  drawBackdrop,
  drawFigure,
  drawPicture,
  soundtrack: () => import('./sound/index.ts'),
};
