// The Iron Serpent: iron (I, i, d) with brass horns and rivets (b), an eye (e), fangs (f) and a furnace
// for a throat (m). Its tail glows from red (r) through orange (o) to white (y).
import { frames, sprite } from '../../../../draw/cells/dots.ts';
import { AMBER, CORAL, ORANGE, WHITE } from '../../../../draw/palette.ts';
import type { PartLook, Portrait } from './part-look.ts';

const PAINTS = {
  I: 0xc4cfe4,
  i: 0x8494b8,
  d: 0x4a5478,
  b: 0xe0a040,
  e: 0xff3a3a,
  f: WHITE,
  m: 0x5a1a1c,
  r: 0xe0402a,
  o: ORANGE,
  y: 0xfff0a0,
};

export const HEAD: PartLook = {
  frames: [
    sprite(`
      bb.b.....
      .bIIII...
      .IIdeIIII
      iiiiiiiii
      iiimmfmf.
      .diiiiii.
      ..ddd....`),
  ],
  paints: PAINTS,
  moods: { arming: { m: AMBER, e: WHITE }, hurt: { I: WHITE, i: CORAL, e: WHITE } },
  turns: true,
};

export const SEGMENT: PartLook = {
  frames: [
    sprite(`
      .II.
      Iiid
      iiid
      .dd.`),
  ],
  paints: PAINTS,
  moods: { hurt: { i: CORAL } },
};

export const TAIL: PartLook = {
  frames: frames(`
    ...rrr...  ...rrr...
    .rrrrrrr.  .rrooorr.
    .rrooorr.  .rooyoor.
    rrooyoorr  rooyyyoor
    rroyyyorr  royyyyyor
    rrooyoorr  rooyyyoor
    .rrooorr.  .rooyoor.
    .rrrrrrr.  .rrooorr.
    ...rrr...  ...rrr...`),
  fineness: 1.8,
  paints: PAINTS,
  moods: { hurt: { r: PAINTS.d, o: PAINTS.r, y: ORANGE } },
  mark: { char: '*', paper: PAINTS.y },
};

export const SERPENT_PORTRAIT: Portrait = {
  picture: sprite(`
    ....bb.b.....
    .....bIIII...
    ...IIIIdeIIII
    ..Iiiiiiiiiii
    .Iidd.immfmf.
    .Iid..diiiii.
    .iiI.........
    .diiIIII..ror
    ..ddiiiiIIoyo
    ....dddiidror`),
  badge: sprite('o.II.be yid.iIf'),
  paints: PAINTS,
};
