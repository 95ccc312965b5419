import type { CanvasArt } from '../../../cartridge/art.ts';
import type { Tune } from '../../../draw/sound/notation.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { type Scenery, sceneryOf } from '../look.ts';
import { drawBackdrop } from './backdrop.ts';
import { fieldOf } from './field.ts';
import { drawFigure } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawPicture } from './picture.ts';
import { BOSS_TUNE } from './sound/boss-tune.ts';
import { DAWN_TUNE } from './sound/dawn-tune.ts';
import { soundOf } from './sound/effects.ts';
import { FOUNDRY_TUNE } from './sound/foundry-tune.ts';
import { MEADOW_TUNE } from './sound/meadow-tune.ts';
import { NIGHT_TUNE } from './sound/night-tune.ts';
import { ORBIT_TUNE } from './sound/orbit-tune.ts';
import { TITLE_TUNE } from './sound/title-tune.ts';
import { BricksView } from './view.ts';

const TUNES: Readonly<Record<Scenery, Tune>> = {
  'level-1': DAWN_TUNE,
  'level-2': NIGHT_TUNE,
  boss: BOSS_TUNE,
  'world-1': MEADOW_TUNE,
  'world-2': FOUNDRY_TUNE,
  'world-3': ORBIT_TUNE,
};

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
  soundOf,
  tuneOf(state) {
    if (!state) return TITLE_TUNE;
    return state.boss ? BOSS_TUNE : TUNES[sceneryOf(state)];
  },
};
