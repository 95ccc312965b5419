// What stands on a lone rock tile. Each planet paints them in its own colours: `1` to `4` are its stone,
// `C`, `c`, `b` and `B` what grows or shines, from light to dark.
import { mirroredInLight } from '../../../../draw/canvas/pixel-grid.ts';
import { grid, mirrored } from '../../../../draw/letter-grid.ts';

export const BOULDER = grid(`
  .....11111......
  ...111111122....
  ..11111112222...
  .1111121122223..
  .1121222222333..
  112222222323333.
  122222232333334.
  1222322333333344
  2222333333343444
  2232333334311124
  .333334344112233
  ..3444444.22334.`);

export const CRYSTALS = grid(`
  .......C........
  ......CCc.......
  ......CCcb......
  ......CCcb......
  ......Cccb....C.
  .C....CCcb...Ccb
  .CC...Cccb..CCcb
  .CCc..Cccb..Ccb.
  .Cccb.Cccb.CCcb.
  ..CcbBCccbBCcbB.
  ..CcbBCcbbBCcbB.
  ..ccbBccbbBcbB..
  ...cbBcbbBBcbB..
  .122bBcbbBBbB33.
  1222233bB3333344
  .22333333343444.`);

export const TOADSTOOL = mirrored(
  grid(`
  ......ccc
  ....ccCCc
  ..ccCcccc
  .cccccccC
  .cCCccccc
  ccCCccCcc
  ccccccccc
  bbcccbbcc
  BbbbbBbbb
  .BBBBBBBB
  ..C..4333
  ......321
  ..c...321
  ......321
  ......321
  .....3211
  ...332212
  ..4323323`),
);

export const PINE = mirroredInLight(
  grid(`
  .......1
  ......11
  ......11
  .....111
  .....c1c
  ....cccc
  .....bbb
  ....11c1
  ...11111
  ..c1cc1c
  ..cccccc
  ....bbbb
  ...11c11
  ..111111
  .11c11c1
  cccccccc
  .bbcbbcb
  ...bbbbb
  ......44
  ...22244`),
  0,
);

export const COLUMNS = grid(`
  ......1111......
  .....111112.....
  .....211123.....
  .....223344.....
  .....223344.....
  .111.223c44.....
  11112223c44.....
  21123423b44.111.
  22334423c4411112
  2233442cC4421123
  22334423cc422334
  223c4111b4422334
  223b11112c422334
  22332112344223c4
  22332233444223b4
  .3342233444.334.`);

export const SNAG = grid(`
  ..c.......2.....
  ..2......23...c.
  ..23.....23..23.
  ...23...23..23..
  c..23...232233..
  23..23.2233.....
  .23.223233......
  ..2222233.....c.
  ....22334...233.
  .....2334.2334..
  .....2c33334....
  .....2Cb344.....
  .....2cb34......
  .....23c34......
  ....223b344.....
  ..22233334444...
  .223.2334..344..`);

export const OBELISK = grid(`
  ......12......
  .....1123.....
  ....112234....
  ....122234....
  ....12CC34....
  ....1C22c4....
  ....1C22c4....
  ....12cc34....
  ...11222334...
  ...122Cc334...
  ...12222334...
  ...12C2c334...
  ...122C2334...
  ...12c2c334...
  ...12222334...
  ...122cb334...
  .111222233344.
  11222222333344
  22333333444444`);

export const CRATES = grid(`
  ...llllllllll...
  ...lggggggggd...
  ...oooooooooO...
  ...oOOOOOOOOT...
  ...oOyyOOyyOT...
  ...oOOOOOOOOT...
  lllddddddddnnlll
  lggggggdlggggggd
  oooooooOcccccccb
  oOOOOOOTcbbbbbbB
  oOyyyyOTcbwwbwbB
  oOOOOOOTcbbbbbbB
  ddddddnnddddddnn`);

export const SOLAR_PANEL = grid(`
  llllllllllllllll
  lcbbbgbbbbgbbbBg
  lbbbbgbbbBgbBBBg
  lbbbbgbbBBgBBBBg
  lggggggggggggggg
  lbbbBgbBBBgBBBBg
  lbbBBgBBBBgBBBBg
  lbBBBgBBBBgBBBBg
  gggggggggggggggd
  .......gd.......
  .......gd.......
  ....gggggddd....
  ...gddddddddn...`);
