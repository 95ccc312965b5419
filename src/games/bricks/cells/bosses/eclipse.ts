// The Eclipse: a black sun (k) with one eye (E, e) in a corona (C, c), and the plates of its rings.
import { frames, sprite } from '../../../../draw/cells/dots.ts';
import { CORAL, TEXT, VIOLET, WHITE } from '../../../../draw/palette.ts';
import type { PartLook, Portrait } from './part-look.ts';

const PAINTS = {
  k: 0x0a0616,
  C: 0xffe9a0,
  c: 0xe0782e,
  E: TEXT,
  e: 0xe0304e,
  p: VIOLET,
  P: 0xe0d4ff,
  d: 0x6a54c0,
};

export const CORE: PartLook = {
  frames: frames(`
    .....c.....  ...........
    ....CCC....  .c..CCC..c.
    ..cCkkkCc..  ..cCkkkCc..
    ..CkkkkkC..  ..CkkkkkC..
    .CkkEeEkkC.  .CkkEeEkkC.
    cCkEEeEEkCc  .CkEEeEEkC.
    .CkkEeEkkC.  .CkkEeEkkC.
    ..CkkkkkC..  ..CkkkkkC..
    ..cCkkkCc..  ..cCkkkCc..
    ....CCC....  .c..CCC..c.
    .....c.....  ...........`),
  paints: PAINTS,
  moods: {
    arming: { C: 0xff8ad1, c: 0xe052d6, E: 0xff8ad1, e: WHITE },
    hurt: { k: CORAL, C: WHITE, E: PAINTS.k, e: PAINTS.k },
  },
};

export const PLATE: PartLook = {
  frames: [sprite('PPp Ppd pdd')],
  paints: PAINTS,
  cracked: { P: PAINTS.p, p: PAINTS.d, d: 0x3a2c74 },
};

export const ECLIPSE_PORTRAIT: Portrait = {
  picture: sprite(`
    ...pppp......
    .pp...c...p..
    .p...CCC...p.
    p..cCkkkCc.p.
    p..CkkkkkC..p
    ..CkkEeEkkC.p
    .cCkEEeEEkCc.
    p.CkkEeEkkC..
    p..CkkkkkC..p
    .p.cCkkkCc..p
    .p...CCC...p.
    ..p...c...pp.
    ......pppp...`),
  badge: sprite('p.CeC.p p.CeC.p'),
  paints: PAINTS,
};
