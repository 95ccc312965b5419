import { sprite } from '../../../../draw/cells/dots.ts';
import { DRIFT, LANDSCAPE_DOTS, type Landscape, skyline } from './landscape.ts';

const CHIMNEYS = skyline('a', 4, [10, 26, 10, 22, 12, 12, 8, 8, 14, 14, 28, 14, 10, 8]);

const LADLE = sprite(`
  .....m.....
  .....m.....
  .....m.....
  .....m.....
  ..mmmmmmm..
  ..m.....m..
  .mhhhhhhhm.
  .mmmmmmmmm.
  ..mmmmmmm..
  ...mmmmm...`);

const KILN = sprite(`
  ....mmmm...............
  ....mmmm...............
  ...mmmmmm..............
  ..mmmmmmmmmmmmmmmmmm...
  .mmmmmmmmmm.......mm...
  .mmmmmmmmmm.....mmmmmm.
  .mmmllllmmm.....mmmmmm.
  .mmllhhllmm.....mlmmlm.
  .mmlhhhhlmmmmmmmmmmmmm.
  mmmlhhhhlmmm....mmmmmmm`);

const GANTRY = sprite(`
  nnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnn`);

const CHANNEL = sprite(`
  nnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnlllllhhhhhllllllllhhllll
  nnnllllllllllllllllllllllll`);

export const FOUNDRY: Landscape = {
  sky: [0x26131c, 0x2e151d, 0x38191d, 0x421d1d, 0x4c211c, 0x56261b, 0x5f2c1b, 0x63361c],
  starDepth: 0,
  paints: { a: 0x33181c, m: 0x170c14, l: 0x632410, h: 0x633c10, n: 0x0e0a12 },
  props: [
    { picture: CHIMNEYS, drift: DRIFT.far },
    { picture: LADLE, drift: DRIFT.middle, x: 30, rise: LANDSCAPE_DOTS - 2 - LADLE.height, every: 47 },
    { picture: KILN, drift: DRIFT.middle, x: 6, rise: 4, every: 39 },
    { picture: GANTRY, drift: DRIFT.sky, rise: LANDSCAPE_DOTS - GANTRY.height },
    { picture: CHANNEL, drift: DRIFT.near },
  ],
};
