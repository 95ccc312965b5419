// Painted blocks, wall bars, hoops and pennants, over sprung boards and blue courts.
import { grown } from '../../../../../draw/canvas/areas.ts';
import { PIXEL } from '../../../../../draw/canvas/pixel-palette.ts';
import { frames, grid } from '../../../../../draw/letter-grid.ts';
import type { Box } from '../../../../../engine/geometry.ts';
import type { Decor } from '../decor.ts';
import { banded, hung, lockers, masonry, windows } from '../fittings.ts';
import { bordered, inlaid, planks } from '../floors.ts';
import { write } from '../lettering.ts';
import { CLOCK, TROPHY } from '../ornaments.ts';
import type { Pen } from '../pen.ts';
import { SIDE } from '../survey.ts';

const COURT = { margin: 5, circle: 11, key: { width: 11, height: 30 }, lineOpacity: 0.45 };

/** A vaulting box, a stack of mats and a cage of balls. */
const APPARATUS = frames(`
  ..ssssssssSS.. cccccccccccccb ...yo...yo....
  .sSSSSSSSSSSt. cbbbbbbbbbbbbB ..yoOo.yoOo...
  .SSSSSSSSSStt. cbbbbbbbbbbbbB ..oOoOwwOoOrr.
  .TTTTTTTTTTTT. cbbbbbbbbbbbbB llllllllllllll
  .YyyyyyyyyyyO. cbbbbbbbbbbbbB lyoogwwlgyoOOg
  .yyyyhhhhyyyO. bbbbbbbbbbbbbB loOogwklgoOoOg
  .OOOOOOOOOOOO. BBBwBBBBBBwBBB lggggggggggggg
  YyyyyyyyyyyyyO prrrrrrrrrrrrR lprRgyoOgbbBkg
  yyyyyhhhhyyyyO RRRwRRRRRRwRRR lrRRgoOOgbBBkg
  OOOOOOOOOOOOOO eEEEEEEEEEEEEF lggggggggggggg
  YyyyyyyyyyyyyO FFFwFFFFFFwFFF lyoOgkkkgyoOkg
  yyyyyhhhhyyyyO cbbbbbbbbbbbbB gggggggggggggd
  OOOOOOOOOOOOOO BBBBBBBBBBBBBB .nd........nd.`);

const HOOP = grid(`
  nnnnnnnnnnnnnn
  nwwwwwwwwwwwln
  nwwwrrrrrrwwln
  nwwwrwwwwrwwln
  nwwwrwwwwrwwln
  nlloooooooolln
  nnnnOOOOOOnnnn
  ....wgwgwg....
  ....gwgwgw....
  .....wgwg.....
  .....gwgw.....`);

const PENNANT = grid('##### ##### .###. .###. ..#..');

function wallBars(bay: Pen, width: number): void {
  for (let y = 1; y < 12; y += 3) {
    bay.rect(0, y, width, 1, 0xf0b060);
    bay.rect(0, y + 1, width, 1, PIXEL.t);
  }
  bay.along(width, SIDE, (pen) => {
    pen.rect(0, 0, 1, 12, PIXEL.S);
    pen.rect(SIDE - 1, 0, 1, 12, PIXEL.t);
  });
}

function bunting(bay: Pen, width: number): void {
  bay.rect(0, 1, width, 1, PIXEL.n);
  bay.along(width, 8, (pen) => {
    pen.picture(PENNANT, 1, 2, { '#': pen.pick([PIXEL.R, PIXEL.B, PIXEL.o, PIXEL.E]) });
  });
}

function scoreboard(pen: Pen, width: number): void {
  const middle = width / 2;
  if (width === SIDE) {
    pen.picture(HOOP, 1, 1);
    return;
  }
  pen.panel(middle - 14, 1, 28, 10, PIXEL.d, PIXEL.k);
  write(pen, `${20 + pen.roll(70, 1)}`, middle - 6, 3, PIXEL.r);
  write(pen, ':', middle + 1, 3, PIXEL.w);
  write(pen, `${20 + pen.roll(70, 2)}`, middle + 7, 3, PIXEL.y);
}

function court(pen: Pen, room: Box): void {
  const { margin, circle, key, lineOpacity } = COURT;
  const pitch = grown(room, -margin);
  const middle = { x: room.x + room.width / 2, y: room.y + room.height / 2 };
  inlaid(pen, pitch, 0x24498a, 0.8);
  for (const x of [pitch.x, pitch.x + pitch.width - key.width]) {
    const box = { ...key, x, y: middle.y - key.height / 2 };
    if (Math.min(room.width, room.height) >= 3 * SIDE) bordered(pen, box, PIXEL.w, lineOpacity);
  }
  bordered(pen, pitch, PIXEL.w, lineOpacity);
  inlaid(pen, { ...pitch, x: middle.x, width: 1 }, PIXEL.w, lineOpacity);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if (Math.round(Math.hypot(x - middle.x, y - middle.y)) === circle) pen.dot(x, y, PIXEL.w, lineOpacity);
    }
  }
}

const BOARDS = planks(0x5e3d2c);
const BLOCKS = banded(masonry(0xd3c8b4, 0xab9f96, 8, 4), 8, 4, 0xb83a4e);

export const GYM: Decor = {
  wallTop: 0x7f9fcc,
  corridor: {
    floor: BOARDS,
    wall: BLOCKS,
    fittings: [
      wallBars,
      wallBars,
      bunting,
      lockers(0xc2485a),
      hung(HOOP, TROPHY, CLOCK),
      scoreboard,
      windows,
    ],
    furniture: APPARATUS,
  },
  room: {
    floor: BOARDS,
    inlay: court,
    wall: BLOCKS,
    fittings: [hung(HOOP, bunting), scoreboard, wallBars, bunting],
    furniture: APPARATUS,
  },
};
