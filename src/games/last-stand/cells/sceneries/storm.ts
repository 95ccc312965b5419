import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { sprite } from '../../../../draw/cells/dots.ts';
import { DRIFT, LANDSCAPE_DOTS, type Landscape } from './landscape.ts';

const THUNDERHEAD = sprite(`
  ............aaaaaa..................
  .........aaaaaaaaaaa................
  ........aaaaaaaaaaaaa..aaaa.........
  ....aaaaaaaaaaaaaaaaaaaaaaaaa.......
  ..aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa...
  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  ....aaaaaaaaaaaaaaaaaaaaaaaaaaaa....
  .................zz.................
  ................zz..................
  ...............zzzz.................
  .................z..................
  ................z...................
  ...............z....................`);

const OVERCAST = sprite(`
  mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm
  mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm
  mmmmmmmmmmmmmmmmm..mmmmmmmmmmm...mmmmmmmmmm
  .mmmmmmmmmmmmmm......mmmmmmm.......mmmmmmm.
  ...mmmmmmmmmm..............................
  ......mmmm.................................`);

const BILLOWS = sprite(`
  ........hhhhhh...................................
  .....hhhbbbbbbhh.................hhhhh...........
  ....hbbbbbbbbbbbh..hhhhh......hhhbbbbbhh.........
  ..hhbbbbbbbbbbbbbhhbbbbbhh..hhbbbbbbbbbbh..hhhh..
  hhbbbbbbbbbbbbbbbbbbbbbbbbhhbbbbbbbbbbbbbhhbbbbhh
  bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
  bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
  bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb`);

const SCUD = sprite(`
  .....nnnnnnn......................
  ..nnnnnnnnnnnnn.......nnnnnnn.....
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
  nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn`);

export const STORM: Landscape = {
  sky: [0x171c2c, 0x1a2133, 0x1e273a, 0x222e41, 0x273648, 0x2c3f4e, 0x324853],
  starDepth: 0,
  paints: { a: 0x2f3a52, z: 0x465263, m: 0x0f1220, h: 0x414c63, b: 0x232a42, n: 0x12162a },
  in256: {
    sky: [DARK.navy],
    paints: { a: 0x3a3a3a, z: DARK.slate, m: 0x080808, h: 0x4e4e4e, b: 0x262626, n: 0x121212 },
  },
  props: [
    { picture: THUNDERHEAD, drift: DRIFT.far, x: 14, rise: 15, every: 59 },
    { picture: OVERCAST, drift: DRIFT.middle, rise: LANDSCAPE_DOTS - OVERCAST.height },
    { picture: BILLOWS, drift: DRIFT.middle, rise: 2 },
    { picture: SCUD, drift: DRIFT.near },
  ],
};
