import { mirroredInLight, overlaid, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Reel } from '../../../../draw/reel.ts';

const LIT_COLUMNS = 4;

const HULL = mirroredInLight(
  grid(`
    ......................l
    ......................l
    .....................yy
    ....................yYy
    ...................yYyy
    ..................yYyyo
    .................yYyyoo
    ................oyyyooo
    ................ooooooo
    ...............dddddddd
    ...............wwwwwwww
    ..............lwwwwwwww
    ..............lwwwwgggg
    .............lwwwwgnnnn
    .............lwwwgnCCcc
    ............lwwwgnCwCcc
    ............lwwwgnCCccc
    ............lwwwgnccccb
    ...........lwwwwgncccbb
    ...........lwwwwwgnbbbb
    ...........lwwwwwwgnnnn
    ...........lwwwwwwwgggg
    ...r.......lwwwwwwwwwww
    ...l.......EeeeeeeeeeeE
    ..lwl......EEEEEEEEEEEE
    .lwwlg....klwwwwwwwwwww
    .lwwlg...oklwgwwwwddddd
    .ooooO..oyklwwwwwdggggg
    .lwwlg.oyyklwwwwwdgllll
    .lwwlgoyyoklwgwwwdgllll
    .lwwlgyyooklwwwwwdglnnn
    .lwwlgyoookllwwwwdglncc
    .lwwlgooOOkllgwwwdglnnn
    .lwllgoOOOkgllwwwdgllll
    .llllgOOO..glllllddllll
    .ggggdO....ggllllddllll
    ..dnn.......ggggggdgggg
    .dggdn.......dddddddddd
    .ddddn.....gd..nnnnnnnn
    ..........gd.....ndgggg
    .........gd.....ndggggg
    ........gd......nnnnnnn
    .......gd..............
    .....llggd.............
    .....ddddd.............`),
  LIT_COLUMNS,
);

const HATCH = { x: 18, y: 27 };
const DOORWAY = mirroredInLight(
  grid(`kkkkk ${'keeCC '.repeat(9)} kgggg kllll kgggg kllll kgggg kllll kgggg kyyyy`),
  LIT_COLUMNS,
);
const OPEN = overlaid(HULL, DOORWAY, HATCH.x, HATCH.y);

export const SHIP: { readonly shut: Grid; readonly ready: Reel } = {
  shut: HULL,
  ready: [OPEN, swapped(OPEN, 'eC Ee re')],
};

const FLAME = mirroredInLight(
  grid('oyYww oyYww oyYYw royYw .oyYw .oyYY .royY ..oyY ..oyy ..roy ...oy ...ro ....o ....r'),
  LIT_COLUMNS,
);
export const EXHAUST: Reel = [FLAME, swapped(FLAME, 'r. or yo Yy wY')];
