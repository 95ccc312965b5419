import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { sprite } from '../../../../draw/cells/dots.ts';
import { ALONE, DRIFT, globe, type Landscape } from './landscape.ts';

const SATELLITE = sprite(`
  ........m........
  ppppp..mmm..ppppp
  pppppmmmimmmppppp
  ppppp..mmm..ppppp`);

const ROCK = sprite(`
  .mmm.
  mmmmn
  mmnmn
  .nnn.`);

const HULL = sprite(`
  .......m......................................
  .......m......................................
  ......mmm...............mmmmmmm...............
  mmmmmmmmmmmmmmmmmmmmmmmmnnnnnnnmmmmmmmmmmmmmmm
  nnnnnnnnnnnnniinnnnnnnnnnnnnnnnnnnnnniinnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`);

export const ORBIT: Landscape = {
  sky: [0x07081a, 0x090a1e, 0x0c0c24, 0x100e2b, 0x141134, 0x19143d],
  starDepth: 1,
  paints: {
    H: 0x1a2a55,
    E: 0x1f4c63,
    e: 0x173a58,
    d: 0x122a4a,
    M: 0x3a3555,
    m: 0x2c2e4d,
    n: 0x171930,
    p: 0x1d2c5c,
    i: 0x2a6363,
  },
  in256: {
    sky: [0x000000, 0x080808, 0x121212],
    paints: {
      H: 0x000087,
      E: 0x005f87,
      e: DARK.teal,
      d: DARK.navy,
      M: 0x444444,
      m: 0x3a3a3a,
      n: 0x1c1c1c,
      p: DARK.navy,
      i: DARK.teal,
    },
  },
  props: [
    { picture: globe(74, 'H'), drift: DRIFT.sky, x: -7, rise: -54, every: ALONE },
    { picture: globe(70, 'EEeeeddddddddddddddd'), drift: DRIFT.sky, x: -5, rise: -52, every: ALONE },
    { picture: globe(7, 'M'), drift: DRIFT.sky, x: 50, rise: 32, every: ALONE },
    { picture: SATELLITE, drift: DRIFT.far, x: 22, rise: 28, every: 110 },
    { picture: ROCK, drift: DRIFT.middle, x: 70, rise: 16, every: 53 },
    { picture: HULL, drift: DRIFT.near },
  ],
};
