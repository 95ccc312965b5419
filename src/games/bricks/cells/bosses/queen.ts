// The Honey Queen, her comb and her drones. She has a crown (y), wings (w, W), eyes (e, E), a mouth (m),
// stripes (a, k) and a sting (s).
import { frames, mirrored, sprite } from '../../../../draw/cells/dots.ts';
import { AMBER, CORAL, TEXT, WHITE } from '../../../../draw/palette.ts';
import type { PartLook, Portrait } from './part-look.ts';

const PAINTS = {
  y: 0xfff0a0,
  r: 0xff4f7a,
  w: 0x35607e,
  W: 0x7cc4e0,
  h: 0xff9d42,
  e: 0x3a0d24,
  E: TEXT,
  m: 0x8a3a1c,
  a: AMBER,
  k: 0x5e3220,
  s: TEXT,
};

const [WINGS_UP, WINGS_DOWN] = frames(`
  .ww....y.yr  .......y.yr
  wWWw...yyyy  .......yyyy
  wWWWw.hhhhh  ......hhhhh
  .wWWWwheehh  ..wwwwheehh
  ..wWWwhEehh  .wWWWwhEehh
  ...www.hhmm  wWWWWw.hhmm
  ....wWkkkkk  wWWwwWkkkkk
  ...wWwaaaaa  .wwwWwaaaaa
  ...ww..kkkk  ...ww..kkkk
  ........aaa  ........aaa
  ..........s  ..........s`);

export const QUEEN: PartLook = {
  frames: [mirrored(WINGS_UP, 'shared'), mirrored(WINGS_DOWN ?? WINGS_UP, 'shared')],
  paints: PAINTS,
  moods: {
    arming: { e: 0xe0304e, E: 0xe0304e, m: WHITE, s: CORAL },
    hurt: { h: CORAL, a: 0xfff3c4, e: WHITE, E: WHITE, m: PAINTS.e },
  },
};

export const COMB: PartLook = {
  frames: [
    sprite(`
      .cc.
      cHhc
      chhc
      .cc.`),
  ],
  paints: { c: 0xe8a22e, h: 0x86481a, H: 0xffe08a },
};

export const DRONE: PartLook = {
  frames: [
    sprite(`
      .WW..
      akaaE
      akaah`),
  ],
  paints: { ...PAINTS, a: 0xffe14d, E: CORAL },
  turns: true,
};

export const QUEEN_PORTRAIT: Portrait = {
  picture: mirrored(
    sprite(`
      ...y.yr
      W..yyyy
      WWhhhhh
      WWheehh
      wWhEehh
      .w.hhmm
      .Wkkkkk
      Wwaaaaa
      ...kkkk
      ....aaa
      ......s`),
    'shared',
  ),
  badge: sprite('WWyryWW .wakaw.'),
  paints: PAINTS,
};
