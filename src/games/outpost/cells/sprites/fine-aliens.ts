// The enemies with twice the dots, for a large terminal: two steps, and then the attack.

import type { Sprite } from '../../../../draw/cells/dots.ts';
import { frames, mirrored } from '../../../../draw/cells/dots.ts';
import type { EnemyKind } from '../../rules/aliens/enemy-kinds.ts';

function symmetrical(sheet: string): Sprite[] {
  return frames(sheet).map((half) => mirrored(half));
}

export const FINE_ALIENS: Readonly<Record<EnemyKind, readonly Sprite[]>> = {
  gnasher: symmetrical(`
    W.... W.... W....
    wW... wW... wWRRR
    .wRRR .wRRR rRkkR
    .RkRR .RkRR rRLYk
    rRLkR rRLkR rRRRR
    rRRRR rRRRR rWkWk
    rRWkW rRWkW rkkkk
    .rkkk .rkkk rkWkW
    r.rrr .rrrr .rrrr
    rr... ..rr. rr...`),
  spitter: frames(`
    ..WW.WW... .WW..WW... WW.WW.....
    ..Wk.Wk... .Wk..Wk... Wk.Wk.....
    ...a..a... ..a...a... .a..aAAA..
    ..AAAAAA.. ..AAAAAA.. .AAAAAAAAp
    .ALAAAAAAp .ALAAAAAAp ALAAAApkk.
    .AAAAAApk. AAAAAAApk. AAAAAApkLL
    aAaAAAApk. aAaAAAApk. aAaAAApkLL
    aAAAaAAAAp aAAAaAAAAp aAAAaApkk.
    aaaaaaaa.. .aaaaaaa.. aaaaaaaaap
    a..aa..a.. .aa..aa... aa..aa....`),
  rammer: frames(`
    ...OOoO.w... ...OOoO.w... .OOo........
    .OoLOoOwWw.. .OoLOoOwWw.. OLOoOO.ww...
    OOoOOoOwWW.L OOoOOoOwWW.L OOOoOOowWw..
    OOoOOoOwkWWW OOoOOoOwkWWW OOOoOOowWWw.
    OOoOOoOwWWWw OOoOOoOwWWWw oOOoOOowRWW.
    ooooooowWWw. ooooooowWWw. .oooooowWWWL
    .yyyyyySww.. .yyyyyySww.. .yyyyyySwWWw
    y..y..y..... .y..y..y.... y..y..y.Sw..`),
  lurker: symmetrical(`
    .I... ..I.. I....
    Ic... .Ic.. Ic..I
    cC.CC .cCCC cCkkk
    .cCCI .cCCI .CWkW
    .CYkC .CYkC .CCCC
    ..CCC ..CCC .CYkC
    ..cWk ..cWk ..cCC
    ..ccC ..ccC ..ccI
    .ycCI y.cCI y.cCI
    yyyyc .yyyc .yyyc`),
  caller: symmetrical(`
    ...PP ...PP L..PP
    .pPPP .pPPP P.PLL
    .PPWW .PPWW pPLLL
    pPWWW pPWWW .PLLR
    pPWYk pPWYk pPLRR
    pPWWk pPWWk pPLLR
    .pPWW .pPWW .pPLL
    .pppP .pppP P.ppP
    .P..p ..P.p P.P.p
    P...P ..P.. ..P..`),
  mite: symmetrical(`
    p.P .pP W.P
    .PW pPW PPL
    pPP .PP .PP
    p.p .p. p.p`),
};
