// What lies about the school.
import { quarterTurned } from '../../../../draw/canvas/pixel-grid.ts';
import { flipped, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { ItemKind } from '../../rules/item-kinds.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from '../../rules/ways.ts';

export const ITEM_PICTURES: Readonly<Record<ItemKind, Grid>> = {
  backpack: grid(`
    ....OOOO....
    ....O..O....
    ..YYYYYYoo..
    .YYooooooOO.
    .YoooowoooO.
    OoOOOOlOOOOT
    OooooooooOOT
    OoYYYYYYoOOT
    OoYoowoooOOT
    .oYoooooOOO.
    .OOOOOOOOOO.`),
  calculator: grid(`
    wwwwwwwwl
    waaaaaaAg
    waaFaFFAg
    wAAAAAAAg
    wlllllllg
    wnlnlnlrg
    wlllllllg
    wnlnlnlog
    wllllllog
    wnlnlnlog
    lgggggggd`),
  apple: grid(`
    ......Tee..
    .....TeeE..
    ..rr.T.rr..
    .rprrRrrrR.
    rpwprrrrrrR
    rpprrrrrrrR
    rprrrrrrrRR
    rrrrrrrrrRR
    .rrrrrrrRR.
    ..RRRhRRR..`),
  piece: grid(`
    ....YYy......
    ....Yyy......
    .....y.......
    YYYYYyyyyo...
    Ywwyyyyyyo...
    Ywyyyyyyyo.Yy
    ...yyyyyyyyyy
    ...yyyyyyo.oo
    YYYyyyyyyo...
    Yyyy...yyo...
    yooo...ooo...`),
};

const PENCIL = grid('ppwYYYYYYs.. rrlyyyyyyssd RRgooooooS..');
const DOWNWARD = quarterTurned(PENCIL);

export const FLYING_PENCIL: Readonly<Record<Way, Grid>> = {
  [UP]: quarterTurned(quarterTurned(DOWNWARD)),
  [RIGHT]: PENCIL,
  [DOWN]: DOWNWARD,
  [LEFT]: flipped(PENCIL),
};

export const DROPPED_PENCIL = grid(`
  .......pp.
  ......wprr
  .....YylrR
  ....Yyyog.
  ...Yyyo...
  ..Yyyo....
  .syyo.....
  .sso......
  dsS.......
  dd........`);

/** The left of a pair of doors. Their pale wood and dark frame show against every wall. */
export const DOOR_LEAF = grid(`
  kTTTTTTT
  kTssssst
  kTSSSSSt
  kTSCccSt
  kTScbbSt
  kTScbbSt
  kTSSSSSt
  kTSSSSSt
  kTStttSt
  kTStSSSt
  kTStSSSt
  kTStSSSt
  kTStSSSt
  kTStSSSt
  kTSSSSSt
  kTtttttT`);

export const PADLOCK = grid(`
  .wllg.
  .l..g.
  YYyyyo
  Yykkyo
  yyykoo
  oooooO`);

/** Small, for beside a door's count. */
export const SMALL_PIECE = grid('.Y... YYyy. Yyyyy .yyo. yy.o.');
