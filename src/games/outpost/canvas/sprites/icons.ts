import { type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { PowerUpKind } from '../../rules/power-up-kinds.ts';

export const ICONS: Readonly<Record<PowerUpKind, Grid>> = {
  health: grid(`
    ....gllg....
    ....g..g....
    .pppppppppr.
    pprrrwwrrrrR
    prrrrwwrrrrR
    prrwwwwwwrrR
    prrwwwwllrrR
    rrrrrwlrrrrR
    rrrrrllrrrRR
    .RRRRRRRRRR.`),
  movement: grid(`
    .....CCCCc..
    www..Ccccb..
    .wwwwCcccb..
    ..wwlcyycb..
    ....cccccb..
    ....ccyyccb.
    ...ccccccCCb
    ...cccccccbb
    ...bbbbbbbbB
    ...wwl.wwwll`),
  'extra-life': grid(`
    .ppp...ppr..
    pwwpr.prrrR.
    pwprrrrrrrR.
    pprrrrrrrrR.
    rrrrrrrkkkk.
    .rrrrrrkYYk.
    ..rrrkkkYYkk
    ...rrkYYYYYy
    ....RkyyYyyy
    .....kkkYykk
    ........yy..`),
  'double-cross': grid(`
    .......e....
    .......ee...
    CCCCCCCCee..
    eeeeeeeeeeE.
    .......eeE..
    ....p..eE...
    ...pp..E....
    ..pppppppppp
    .prrrrrrrrrR
    ..rrR.......
    ...rR.......
    ....R.......`),
  'double-damage': grid(`
    ww........ww
    wwl......wwl
    .wwl....wwl.
    ..wwl..wwl..
    ...wwlwwl...
    ....wwwl....
    .y..wwll..y.
    .yywwl.wlyy.
    ..yyl...yo..
    .ttyoo.yoot.
    ytt......tto
    yo........oo`),
  snap: grid(`
    ......w......
    .m...vwV...m.
    ..pv.vwV.vp..
    ..vwvwwwvwV..
    ...vwwYwwV...
    .vvwwYYYwwvV.
    wwwwYYwYYwwww
    .VVwwYYYwwVV.
    ...VwwYwwV...
    ..vwVwwwVwV..
    ..pV.vwV.Vp..
    .m...VwV...m.
    ......w......`),
  immunity: grid(`
    ....wwll....
    wwwwwbBllllg
    wbbbbbBBBBBg
    wbcbbwlBBBBg
    wbcbwwllBBBg
    wbbbwwllBBBg
    .wbbbwlBBBg.
    .wbbbbBBBBg.
    ..wbbbBBBg..
    ...llbBgg...
    .....lg.....`),
};
