import type { CanvasArt } from '../../../cartridge/art.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { drawBackdrop } from './backdrop.ts';
import { fieldOf } from './field.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { BricksView } from './view.ts';

export const art: CanvasArt<BricksCartridge> = {
  aspect({ config }) {
    const { width, height } = fieldOf(config);
    return width / height;
  },
  createView: () => new BricksView(),
  drawLogo,
  drawBackdrop,
  drawFigure,
  drawPicture,
  soundtrack: () => import('./sound/index.ts'),
};
