import type { CanvasArt } from '../../../cartridge/art.ts';
import type { LoloCartridge } from '../cartridge.ts';
import { drawBackdrop } from './backdrop.ts';
import { layoutOf } from './field.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { CLOSING_TUNE } from './sound/closing-tune.ts';
import { soundOf } from './sound/effects.ts';
import { PLAY_TUNE } from './sound/play-tune.ts';
import { TITLE_TUNE } from './sound/title-tune.ts';
import { isClosing } from './urgency.ts';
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
  soundOf,
  tuneOf(state) {
    if (!state) return TITLE_TUNE;
    return isClosing(state) ? CLOSING_TUNE : PLAY_TUNE;
  },
};
