// Oak panels and shelves of books, over green and red carpets.
import { grown } from '../../../../../draw/canvas/areas.ts';
import { PIXEL } from '../../../../../draw/canvas/pixel-palette.ts';
import { frames, grid } from '../../../../../draw/letter-grid.ts';
import { type Decor, FRONT } from '../decor.ts';
import { hung, lamp, windows } from '../fittings.ts';
import { bordered, patterned } from '../floors.ts';
import { CLOCK, PLANTS } from '../ornaments.ts';
import type { Pen } from '../pen.ts';
import { SIDE } from '../survey.ts';

const BINDINGS = [PIXEL.R, PIXEL.B, PIXEL.E, PIXEL.S, PIXEL.O, PIXEL.g, 0xd9b25a, 0x7350b0] as const;

const READING_TABLES = frames(`
  .....eeeE..... ..............  ....bbeb......
  ....eEEEEF.... ..rrrrrw......  ...beeebB.....
  sssssYyYssssSS ssBBBBBBlsssSS  sssbbeeBByssSS
  StttSSoSStttTT StEEEEEwtttttT  StttbBEByttttT
  StttSoooSttttT StthhhhhtttttT  SttttyyyttwwlT
  StwwlwwltttttT SttttttwwlwwlT  SttttToTttwglT
  StwglwglttRRtT SttttttwglwglT  StttToooTtwwlT
  StRRRRRRttRRtT SttttttFFFFFFT  SttttttttttttT
  SttttttttttttT SttttttttttttT  SttttttttttttT
  TTTTTTTTTTTTTT TTTTTTTTTTTTTT  TTTTTTTTTTTTTT
  tThhhhyhhhhhtT tThhhhyhhhhhtT  tThhhhyhhhhhtT
  tThhhhhhhhhhtT tThhhhhhhhhhtT  tThhhhhhhhhhtT
  tT..........tT tT..........tT  tT..........tT
  Th..........Th Th..........Th  Th..........Th`);

/** A founder, and a landscape. */
const PAINTINGS = frames(`
  Yyyyyyyyyo Yyyyyyyyyyyyyo
  yUUlllUUUo yCCCCCCCCYYCCo
  yUlssslUUo yCCCwCCCCYYCCo
  yUlksklUUo yCCgwgCCCCCCCo
  yUUsssUUUo yCgggddCCgdCCo
  yUUlllUUUo ygggddddgdddEo
  yUnnwnnUUo yEEEEbbbEEEEFo
  ynnnwnnnUo yFEFbbbbbEFFFo
  ooooooooOO ooooooooooooOO`);

const SCONCE = lamp(
  grid(`
  ..YYY..
  .YwwYy.
  YYwYYyy
  yyyyyoo
  ...o...
  ..yoO..
  ...O...`),
  PIXEL.y,
);

function panelling(bay: Pen, width: number): void {
  bay.rect(0, 0, width, FRONT, 0x7d4c32);
  bay.along(width, 8, (pen) => {
    pen.rect(1, 1, 6, 10, 0x4f2f26);
    pen.rect(2, 2, 5, 9, 0x94603c);
    pen.rect(2, 2, 4, 8, 0x6b3f2c);
  });
}

function shelves(bay: Pen, width: number): void {
  bay.rect(0, 0, width, FRONT, PIXEL.T);
  bay.along(width, SIDE, (pen) => {
    for (const top of [0, 6]) {
      pen.rect(1, top, 14, 5, 0x2a1a1e);
      pen.rect(0, top + 5, SIDE, 1, PIXEL.t);
      pen.at(1, top).along(14, 2, (book) => {
        if (book.luck() < 0.08) return;
        const short = book.roll(2, 1);
        book.rect(0, short, 2, 5 - short, book.pick(BINDINGS, 2));
        book.rect(1, short, 1, 5 - short, PIXEL.k, 0.22);
        if (book.luck(3) < 0.4) book.dot(0, 2, PIXEL.Y);
      });
    }
  });
}

const GALLERY = hung(SCONCE, ...PAINTINGS, SCONCE, CLOCK);

export const LIBRARY: Decor = {
  wallTop: 0xb08760,
  corridor: {
    floor: patterned(0x21423f, 0x284d47),
    wall: panelling,
    fittings: [shelves, shelves, shelves, shelves, shelves, GALLERY, GALLERY, windows],
    furniture: PLANTS,
  },
  room: {
    floor: patterned(0x55263b, 0x652e42),
    inlay(pen, room) {
      bordered(pen, grown(room, -5), 0xa8693f);
      bordered(pen, grown(room, -7), 0x7c3f45);
    },
    wall: panelling,
    fittings: [shelves, shelves, shelves, GALLERY],
    furniture: READING_TABLES,
  },
};
