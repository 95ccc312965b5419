import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { sprite } from '../../../../draw/cells/dots.ts';
import { DRIFT, LANDSCAPE_DOTS, type Landscape } from './landscape.ts';

const WINDOW = sprite(`
  ...aaaaa...
  ..awwawwa..
  .awwwawwwa.
  aaaaaaaaaaa
  awwwwawwwwa
  awwwwawwwwa
  awwwwawwwwa
  aaaaaaaaaaa
  awwwwaggwwa
  awwwwagwwwa
  awwwwawwwwa
  aaaaaaaaaaa
  aggwwawwwwa
  agwwwawwwwa
  awwwwawwwwa
  aaaaaaaaaaa`);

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
  ......pppppppp.............
  ......p......pp............
  ....mmmmm.....pp...........
  ....rmmmm......pp..........
  ...rmmmmmm......p..........
  ...rmmmmmm......p..........
  ..rrrrrrrrm.....p....m.....
  ..rmmmmmmmm.....p..m.m.m...
  ..rmmmmmmmm.....p...mmm....
  .rmmmlllmmmm....p.mmm.mmm..
  .rmmlhhhlmmm..mmmmm.mmm....
  .rmmhmhmhmmm..mlmlmm.m.m...
  rmmmhmhmhmmmm.mmmmm..m.....
  rmmmhhhhhmmmmmmmmmmmmmmm...`);

const GANTRY = sprite(`
  nnnnnn
  .n...n
  ..n.n.
  nnnnnn`);

const CHANNEL = sprite(`
  nnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnlllllhhhhhllllllllhhllll
  nnnllllllllllllllllllllllll`);

export const FOUNDRY: Landscape = {
  sky: [0x0e191c, 0x111e20, 0x142323, 0x182624, 0x222823, 0x332a20, 0x4a2c1c, 0x60301a],
  starDepth: 0,
  paints: {
    a: 0x0b1416,
    w: 0x1f423c,
    g: 0x2f5a50,
    m: 0x150e16,
    r: 0x3a2830,
    p: 0x52262a,
    l: 0x632410,
    h: 0x634410,
    n: 0x07090e,
  },
  in256: {
    sky: [0x121212, 0x121212, 0x1c1c1c, 0x1c1c1c, 0x262626, 0x262626, DARK.red, DARK.red],
    paints: {
      a: 0x080808,
      w: DARK.teal,
      g: 0x5f8787,
      m: 0x080808,
      r: 0x3a3a3a,
      p: DARK.red,
      l: 0x870000,
      h: 0x875f00,
      n: 0x000000,
    },
  },
  props: [
    { picture: WINDOW, drift: DRIFT.far, x: 4, rise: 18, every: 22 },
    {
      picture: LADLE,
      drift: DRIFT.middle,
      x: 30,
      rise: LANDSCAPE_DOTS - GANTRY.height - LADLE.height,
      every: 47,
    },
    { picture: KILN, drift: DRIFT.middle, x: 6, rise: 4, every: 39 },
    { picture: GANTRY, drift: DRIFT.sky, rise: LANDSCAPE_DOTS - GANTRY.height },
    { picture: CHANNEL, drift: DRIFT.near },
  ],
};
