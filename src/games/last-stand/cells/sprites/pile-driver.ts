import { sprite } from '../../../../draw/cells/dots.ts';

/** What comes down in a slam. Its spikes (X) mark its reach, and its face is dark, so a hero shows on it. */
export const PILE_DRIVER = sprite(`
  X..X..XX..X..X
  .XXXXXXXXXXXX.
  .XYYkkYYkkYYX.
  XXddddddddddXX
  .XkkkddddkkkX.
  .XdRRkddkRRdX.
  XXddRRddRRddXX
  XXddddddddddXX
  .XdkkkkkkkkdX.
  .XdwkwkkwkwdX.
  XXdkkkkkkkkdXX
  .XddddddddddX.
  .XXXXXXXXXXXX.
  X..X..XX..X..X`);
