import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { sprite } from '../../../../draw/cells/dots.ts';
import { ALONE, DRIFT, globe, type Landscape, skyline } from './landscape.ts';

const CLOUD = sprite(`
  .....cccccccc.......
  cccccccccccccccccccc`);

const TOWERS = sprite(`
  .m...................................
  .mm..................................
  mmmm.m...............................
  mmmmmm.....................m.........
  mimmmm.....................mm..m.....
  mmmmmm.....................mmmmmm....
  mmmmim.............m.......mmmimm....
  mmmmmm..mmm........mm......mmmmmm....
  mimmmm..mmmmm......mmm.....mimmmm.mm.
  mmmmmmmmmmimm......mmmmm...mmmmmmmmmm
  mmmmmmmmmmmmm...mmmmmimm...mmmmmmmimm
  mmmmmmmmmmmmm...mmmmmmmm...mmmmmmmmmm
  mmmmmmmmmmmmm...mmmmmmmm...mmmmmmmmmm
  mmmmmmmmmmmmm...mmmmmmmm...mmmmmmmmmm`);

const FLYOVER = sprite(`
  ......nnn.......................................................
  ......n...................nnn...................................
  ......n..................nnnnnn.................................
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn..........nnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.....f.......nnnnnnnnnnnnnnn
  ..........nnn...............nnn.........fif..........nnn........
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`);

export const RUINS: Landscape = {
  sky: [0x14122e, 0x1b1538, 0x241843, 0x301b4b, 0x411f52, 0x532455, 0x632853, 0x632e48],
  starDepth: 0.35,
  paints: {
    S: 0x8b5660,
    s: 0x824f5e,
    c: 0x44235a,
    a: 0x371c48,
    m: 0x22153a,
    i: 0x63452f,
    f: 0x632a20,
    n: 0x100e22,
  },
  in256: {
    sky: [0x121212, DARK.navy, DARK.navy, DARK.navy, DARK.purple, DARK.purple, DARK.purple, DARK.purple],
    paints: {
      S: 0x875f5f,
      s: 0x875f5f,
      c: DARK.purple,
      a: 0x262626,
      m: 0x121212,
      i: 0x875f00,
      f: DARK.red,
      n: 0x000000,
    },
  },
  props: [
    { picture: globe(15, 'SSsss'), drift: DRIFT.sky, x: 16, rise: 6, every: ALONE },
    { picture: CLOUD, drift: DRIFT.far, x: 44, rise: 26, every: 57 },
    { picture: skyline('a', 5, [14, 18, 12, 8, 10, 6, 8, 10, 8, 16, 12, 20, 10, 14]), drift: DRIFT.far },
    { picture: TOWERS, drift: DRIFT.middle, x: 2, rise: 2, every: 46 },
    { picture: FLYOVER, drift: DRIFT.near },
  ],
};
