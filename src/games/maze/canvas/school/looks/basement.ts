// Damp stone, pipes, boilers, and all that the school has put away.
import { grown } from '../../../../../draw/canvas/areas.ts';
import { PIXEL } from '../../../../../draw/canvas/pixel-palette.ts';
import { type Colour, shade, tint } from '../../../../../draw/colour.ts';
import { frames, grid } from '../../../../../draw/letter-grid.ts';
import type { Decor, Fitting } from '../decor.ts';
import { hung, lamp, masonry } from '../fittings.ts';
import { bordered, concrete, patterned } from '../floors.ts';
import type { Pen } from '../pen.ts';
import { SIDE } from '../survey.ts';

/** A boiler, a crate and a drum. */
const STORES = frames(`
  .....gdn...... ssssssssssssSS ...eeeeeeEE...
  ..SSSgdntttT.. SttTtttTtttTtT .eeFFFFFFFFEE.
  .SsSSSSStttTT. SttTtttTtttTtT eFFEEEEEEkEFFE
  SsSSwwlStttTTh SttTtttTtttTtT eEFFEEEEEEFFEF
  SsSSwrlStttTTh SSSSSSSSSSSSSt eeEEFFFFFFEEFF
  SsSSlllStttTTh TTTTTTTTTTTTTh eeEEEEEEEEEFFF
  TyTTyTTyTTyThh StSShhhhhhhhSt FFFFFFFFFFFFFk
  SsSSSSSStttTTh SttSSSTTTTTTSt eeEEEyykEEEFFF
  SsSnnnnnnnnTTh StTTtSSSTTTTSt eeEEEykyEEEFFF
  SsSnokykoknTTh StTTTTtSSSTTSt eeEEEkyyEEEFFF
  SsSnykYkyknTTh StTTTTTTtSSSSt FFFFFFFFFFFFFk
  SsSnnnnnnnnTTh SSSSSSSSSSSSSt eeEEEEEEEEEFFF
  TTTTTTTTTThhhh tttttttttttttT .eEEEEEEEEFFF.
  .nn........nn. .............. ...FFFFFFFF...`);

/** A fuse box, a cobweb and a vent. */
const FIXTURES = frames(`
  ....nn.... llllllllll.... gggggggggggd
  llllllllgd ll..l..l...... gkkkkkkkkkkn
  lgggggggdd l.l.l..l...... gddddddddddn
  lgyyykgrdd l..l..ll...... gkkkkkkkkkkn
  lgyykygedd llllll.l...... gddddddddddn
  lgykkyggdd l...l..l...... gkkkkkkkkkkn
  lgyykygndd l..l..kkk..... gddddddddddn
  lgykyyggdd lll..k.r.k.... gkkkkkkkkkkn
  dddddddddn l............. dnnnnnnnnnnn`);

const FURNACE = lamp(
  grid(`
  .gggggggggggd.
  gdldddddddlddn
  gdnnnnnnnnnndn
  gdnkkkokkkkndn
  gdnkoknkoknndn
  gdnoynoynoondn
  gdnyYnyYnyyndn
  gdnYwnYwnYYndn
  gdnnnnnnnnnndn
  gdldddddddlddn
  nnnnnnnnnnnnnn`),
  PIXEL.o,
);

const BULB = lamp(grid('..n.. .ddd. dYwYd dYYyd .dyd. ..d..'), PIXEL.Y);

/** A stopcock, and a gauge. */
const TAPS = frames(`
  cbbbbB .dddd.
  ..ld.. dwwrld
  .Yyyo. dwrwld
  .yyoo. dwkwld
  .yooO. dlllld
  ..OO.. .dddd.`);

function pipe(bay: Pen, width: number, top: number, metal: Colour): void {
  bay.rect(0, top, width, 3, metal);
  bay.rect(0, top, width, 1, tint(metal, 0.35));
  bay.rect(0, top + 2, width, 1, shade(metal, 0.35));
  bay.rect(0, top + 3, width, 1, PIXEL.k, 0.6);
  bay.along(width, SIDE, (pen) => {
    for (const x of [0, SIDE - 1]) pen.rect(x, top - 1, 1, 5, x ? shade(metal, 0.3) : tint(metal, 0.2));
  });
}

const PIPES: Fitting = (bay, width) => {
  pipe(bay, width, 2, 0xb8683a);
  pipe(bay, width, 7, 0x4f9486);
  bay.along(width, SIDE, (pen) => {
    if (pen.luck(1) < 0.4) pen.picture(pen.pick(TAPS, 2), 5, pen.pick([1, 5], 3));
  });
};

const STONE = masonry(0x747a86, 0x464a5a);
const CLUTTER = hung(BULB, ...FIXTURES, FURNACE);

export const BASEMENT: Decor = {
  wallTop: 0x8f9690,
  corridor: {
    floor: concrete(0x353644),
    wall: STONE,
    fittings: [PIPES, PIPES, PIPES, CLUTTER, CLUTTER],
    furniture: STORES,
  },
  room: {
    floor: patterned(0x45383a, 0x524343),
    inlay: (pen, room) => bordered(pen, grown(room, -5), PIXEL.y, 0.3),
    wall: masonry(0x7a4a44, 0x40282f),
    fittings: [hung(FURNACE, PIPES), PIPES, CLUTTER],
    furniture: STORES,
  },
};
