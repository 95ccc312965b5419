// Red brick, blue lockers, chequered lino, and classrooms with wooden floors.
import { PIXEL } from '../../../../../draw/canvas/pixel-palette.ts';
import { frames } from '../../../../../draw/letter-grid.ts';
import type { Decor } from '../decor.ts';
import { banded, board, hung, lockers, masonry, notices, windows } from '../fittings.ts';
import { chequered, planks } from '../floors.ts';
import { CLOCK, EXTINGUISHER, PLANTS, TROPHY } from '../ornaments.ts';

const DESKS = frames(`
  ssssssssssssSS ssssssssssssSS ssssssssssssSS
  SttttttttttttT StttttttbbbbtT StwwwlwwwltttT
  StwwwlttttlttT SttttttrrrrbtT StwgglwgglttdT
  StwgglttttlttT StwwlttrYYrttT StwwwlwwwlttdT
  StwwwlttttgttT StwwlttRRRRttT StBBBBBBBBtttT
  SttttttttttttT SttttttttttttT SttttttttttttT
  TTTTTTTTTTTTTT TTTTTTTTTTTTTT TTTTTTTTTTTTTT
  gdhhhhhhhhhhgd gdhhhhhhhhhhgd gdhhhhhhhhhhgd
  gd.bbbbbbbB.gd gd.bbbbbbbB.gd gd.bbbbbbbB.gd
  gd.bBBBBBBB.gd gd.bBBBBBBB.gd gd.bBBBBBBB.gd
  gd.BBBBBBBn.gd gd.BBBBBBBn.gd gd.BBBBBBBn.gd
  dn.gnnnnnnd.dn dn.gnnnnnnd.dn dn.gnnnnnnd.dn
  ...g......d... ...g......d... ...g......d...`);

/** A map of the world, a child's painting, and a drinking fountain. */
const PICTURES = frames(`
  TTTTTTTTTTTTTT .wwwwrwwww. ....lg....
  wbbbbbbbbbbbbl .wCCCCCyyw. ...c.g....
  wbeeebbeebeebl .wCCrCCyyw. wwwcwwwwll
  wbeebbbeeeeebl .wCrrrCCCw. wCCCCCCClg
  wbbebbbyyeebbl .wrrrrrCCw. lllllllggg
  wbbeebbyybbbbl .wCyTyCCEw. .gggggggd.
  wbbebbbbybbebl .wCyTyCCTw. ..lgggdd..
  wbbbbbbbbbbbbl .weeeeeeew. ..lgnndd..
  TTTTTTTTTTTTTT .lllllllll. ..lgggdd..`);

const BRICK = masonry(0x96504c, 0x59303c);
const LOCKERS = lockers(0x3e70a8);
const CHALKBOARD = board([PIXEL.t, 0x24503f, 0xd5e8dc, 0xf3e3a1], 'x+2=4', 'ABC', 'MATH', '2x=6', 'A²+B²=C²');
const ODDMENTS = hung(CLOCK, notices, TROPHY, ...PICTURES, EXTINGUISHER);

export const HALLS: Decor = {
  wallTop: 0x998799,
  corridor: {
    floor: chequered(0x3c4667, 0x343d5b),
    wall: BRICK,
    fittings: [
      LOCKERS,
      LOCKERS,
      LOCKERS,
      lockers(0x3b8f86),
      ODDMENTS,
      ODDMENTS,
      windows,
      notices,
      CHALKBOARD,
    ],
    furniture: PLANTS,
  },
  room: {
    floor: planks(0x5c4341),
    wall: banded(masonry(0xc2a57c, 0xb0926e), 8, 4, 0x3f7a68),
    fittings: [CHALKBOARD, CHALKBOARD, windows, notices, hung(CLOCK, ...PICTURES.slice(0, 2))],
    furniture: DESKS,
  },
};
