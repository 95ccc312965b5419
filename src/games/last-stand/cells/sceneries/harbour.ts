import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { sprite } from '../../../../draw/cells/dots.ts';
import { ALONE, DRIFT, globe, type Landscape, skyline } from './landscape.ts';

const CRANE = sprite(`
  ............m......
  ..........mmmmm....
  mmmmmmmmmmmmmmmmmmm
  ..m........mim..mmm
  ..m........mmm.....
  ..m........m.m.....
  rrrrr......mmm.....
  rrrrr......m.m.....
  ...........mmm.....
  ..........mm.mm....
  ..........m...m....
  ..........m...m....`);

const FREIGHTER = sprite(`
  .....................mm.....
  ...................mmmmm....
  .........ggggg.....mimim....
  .........ggggg.....mmmmm....
  ....rrrrryyyyyrrrr.mmmmm....
  mm..rrrrryyyyyrrrr.mmmmm....
  .mmmmmmmmmmmmmmmmmmmmmmmmmmm
  ..mmmmmmmmmmmmmmmmmmmmmmmmm.`);

const SEA = sprite(`
  ..wwwww...............www............
  sssssssssssssssssssssssssssssssssssss
  ssssssssssswwwwwsssssssssssssswwwssss
  sssssssssssssssssssssssssssssssssssss
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`);

export const HARBOUR: Landscape = {
  sky: [0x0a1226, 0x0c1830, 0x0f203b, 0x122a46, 0x163650, 0x1b4359, 0x215060, 0x215060],
  starDepth: 0.5,
  paints: {
    M: 0x566a82,
    a: 0x15324a,
    m: 0x0c1a2e,
    i: 0x635a30,
    r: 0x4f2a36,
    g: 0x1e4a40,
    y: 0x50452c,
    w: 0x2a5463,
    s: 0x0f2a44,
    n: 0x0a1c33,
  },
  in256: {
    sky: [0x080808, 0x121212, DARK.navy, DARK.navy, DARK.navy, DARK.teal, DARK.teal, DARK.teal],
    paints: {
      M: DARK.slate,
      a: 0x262626,
      m: 0x080808,
      i: 0x875f00,
      r: DARK.red,
      g: DARK.green,
      y: DARK.olive,
      w: 0x005f87,
      s: DARK.navy,
      n: DARK.navy,
    },
  },
  props: [
    { picture: globe(8, 'M'), drift: DRIFT.sky, x: 42, rise: 30, every: ALONE },
    { picture: skyline('a', 6, [10, 14, 10, 8, 8, 12, 16, 12, 8, 6, 6]), drift: DRIFT.far },
    { picture: CRANE, drift: DRIFT.middle, x: 4, rise: 4, every: 62 },
    { picture: FREIGHTER, drift: DRIFT.middle, x: 30, rise: 4, every: 62 },
    { picture: SEA, drift: DRIFT.near },
  ],
};
