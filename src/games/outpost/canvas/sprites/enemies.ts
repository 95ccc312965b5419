// Each sheet holds the wind-up, the attack, and then the walk. Those seen from the side face right.
import { mirroredInLight, stacked, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { flipped, frames, grid } from '../../../../draw/letter-grid.ts';
import { mapReel } from '../../../../draw/reel.ts';
import { type Poses, posesOf } from './reel.ts';

function fromHalves(litColumns: number, sheet: string): Poses {
  return posesOf(mapReel(frames(sheet), (half) => mirroredInLight(half, litColumns)));
}

const gnasher = fromHalves(
  2,
  `
  .w..... ....... ....... .......
  .wl.... ....... ....... ..w....
  ..llppp ....... ..w.... ..wl...
  ..ppppr ....... ..wl... ...lppp
  .pkkrrr w...... ...lppp ..ppppr
  .prYYkr wwl.ppp ..ppppr .pprrrr
  .rrYkkR .llpppr .pprrrr .prkkrr
  .Rrrrrr .pkkrrr .prkkrr .rrwwkr
  RRkwkwk prrYkkr .rrwwkr .RrwkkR
  RRkwkkk rrrrrrR .RrwkkR RRRrrrR
  R.kkkRR RRkwkwk R.RrrrR R.RRwkk
  R.kkRrr RRwwwww RR.Rwkk R.R.wRR
  .RRwkwk R.Rwkwk .RR.wRR ..RR...
  RR.RRRR RR.RRRR RR.R... ...R...`,
);

const SPITTER_SHEET = frames(`
  ..ww....ww.... .............. ...ww...ww.... ..............
  .wkw...wkw.... .....ww...ww.. ..wkw..wkw.... ..ww...ww.....
  ..AaaaaaA..... ....wkw..wkw.. ..wwl..wwl.... .wkw..wkw.....
  ..aYYYaaaaA... ....wwl..wwl.. ...A....A..... .wwl..wwl.....
  .aYYaaaaaaaA.. ...aaaaaaA.... ...aaaaaa..... ...A....A.....
  aYYaaaaaamaAA. .aakkkkaaaA... ..aYYaaaaaA... ..aaaaaaaa....
  aYaaaaaaaaaAA. akwkwkwkaaaA.. .aYaaaaaaaaA.. .aYYaaaaaaAA..
  aaakkaaYYamAA. akkkkkkkaMaA.. .aakkkkaaMaA.. aYakkkkaaMaAA.
  aakRRkaYaaaAA. .kkRRRkkaaAA.. .akwkwkkaaaAA. aakwkwkkaaaAA.
  aaakkaaaaaAAA. akRrrRkkaMAA.. .akkRRkkaaMAA. aakkRRkkaaMAAA
  .aaaaaaaaAAAA. aakwkwkaaAAA.. aaakkkkaaaAAA. aaakkkkaaaAAAA
  .aaaaaaAAAAAEA .aaaaaaAAAAAEA aaaaaaaaAAAAEA aaaaaaaaAAAAEA
  .AAEAAAAEAEEE. .AAEAAAAEAEEE. .AAEAAAAEAEEE. AAEAAAAEAEEEEE`);

const [BEETLE, HEAD_DOWN = BEETLE] = frames(`
  ......lwl.....w ...............
  ..oo.lwwlg....w ..oo..lwl......
  .oyyolwllgl..wl .oyyolwwlg.....
  oyyooglllgwl.wl oyyoolwllgl....
  oyoooglllglwwwg oyoooglllgwl...
  ooooOgllgdlwllg ooooOglllglwl..
  oooOOgllgdkkllg oooOOgllgdlwll.
  OooOOdglgdkYykg OooOOdglgdkklww
  OOOOTdggddgkkgd OOOOTdggddkrrkw
  .OTTTTdddnggggd .OTTTTdddngkkgl`);
const [SPLAYED, GATHERED = SPLAYED] = frames(`
  .TO..dg...dg... ...TO..dg..dg..
  TO..dg.....dg.. ...TO...dg.dg..`);

const lurker = fromHalves(
  3,
  `
  ....... w...... ....... .......
  ....... wl..sss ....... .w.....
  ....... .wlsSkw ..w.... .wl...s
  ....... .ssSkwk ..wl..s ..wlsss
  ....... sscSkRR ...lsss ..sssss
  ....... sCkwRRr ..sssss .sCcSSS
  ....... sSkkRrr .sCcSSS .sccSkk
  ..w.... sSSkwRR .sccSkw .sSSkwk
  ..wl..s .tSSkwk .sSSkwR .sSSkRR
  ...lsss w.stSkk ..tSSkw w.tSSkw
  ..sCcSS wlSsssS .wsstSS wlsstSS
  .1sccSk .lttttt wlttttt .lttttt
  1221221 12SSsSS 12SSsSS 12SSsSS
  2332332 2332332 2332332 2332332`,
);

const caller = fromHalves(
  3,
  `
  Y....mm Y.Y..YY m....mm .....mm
  mm.mmpp mm.mmpp mm.mmpp m..mmpp
  Mmmpwww MmmpYYY Mmmpwww mmmpwww
  MMmwwYY MMmYYww MMmwwww MMmwwww
  .MmwYYw .MmYwww .Mmwwyk MMmwwyk
  .MmwYYw .MmYwww .Mmwwyk .Mmwwyk
  Y.mmwww ..mmYYY ..mmwww ..mmwww
  m.Mmmmm mmMmmmm ..Mmmmm ..Mmmmm
  .mmMMMM Y..MMMM ...MMMM ...MMMM
  ...m.m. ..mm.m. ...m.m. ...m.m.
  ....m.. .m..m.. ..m..m. ...m..M
  ......M .Y..m.. ..m...M ..m..m.
  ....... ....Y.. ...M... .M...m.`,
);

const mite = fromHalves(
  2,
  `
  w..p .... .m.. ....
  .mpp w.pp ..pp .m..
  mpYk .mpp .mpp ..pp
  Mmmm mpYk mpwk .mpp
  .Mkw MMww MMmm mpwk
  M.M. M..M M.M. .M.M`,
);

export const ENEMY_POSES = {
  gnasher,
  spitter: posesOf(mapReel(SPITTER_SHEET, flipped)),
  rammer: {
    walk: [stacked(BEETLE, SPLAYED), stacked(BEETLE, GATHERED)],
    ready: stacked(HEAD_DOWN, GATHERED),
    attack: stacked(swapped(HEAD_DOWN, 'rY'), SPLAYED),
  },
  lurker,
  caller: { ...caller, lift: 5 },
  mite,
} satisfies Record<string, Poses>;

/** The earth that heaves over whatever travels under it. */
export const RIPPLE = [
  grid('....1s...... ...1112..1.. .11122231... 122232233233'),
  grid('..1....s1... ....111122.. ..111222233. 122322332333'),
] as const;
