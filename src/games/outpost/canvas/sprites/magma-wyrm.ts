import { mirroredInLight, overlaid, stacked, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Poses } from './reel.ts';

const LIT_COLUMNS = 7;

const SKULL = grid(`
  w...............
  ws..............
  .ws............Y
  .wss......Y...Yy
  ..wsS.....yo..yo
  ..wssS....yo.RRR
  ...ssSS..RRRRrrr
  ...ssSStRRrroooo
  ....sStRRrooyyoY
  .....tRRrooyooOY
  ..Y..RRrrrooooOy
  ..yoRRRkkkrooooO
  ...oRRRkYYkkrooo
  ....RRRkyYwYkroo
  ..YyRRRRkoyykroy
  ...oRRRRRkkkrooy
  ....RRRRRRRroyyo
  .....RRRRRRrkkoo`);

const CLENCHED = grid(`
  .....RRkwkrrrrrr
  ......Rkwwkwkkwk
  .......RkwRRRRRR
  ........kRRrrrrr
  .........kkkkkkk`);

const GAPING = grid(`
  .....RRkwwkwkkwk
  .....RkkwkkwkRRR
  .....RkkwkRRrroo
  .....RkkkRRrooyy
  .....RkkkRrroyYY
  ......RkwkRroyYw
  ......RkwkwRooyY
  .......RwwwkwRRw
  ........kRRrrrrr
  .........kkkkkkk`);

const COIL = mirroredInLight(grid('Y..RroroyyyY yoRrooroyYYY .oRRrrRooyyy ...hRRRhOOOO'), LIT_COLUMNS);
const CRATER = mirroredInLight(
  grid(`
    ....12.yo.........
    ..11223oyYyooyYYyo
    .1223223oooyyoooyy
    122334123312233122
    .33444233423334233`),
  LIT_COLUMNS,
);
const COILS = 4;
const NECK = { x: 6, y: 20 };
const HEAD_X = 2;

/** The neck bends by `sway` pixels, and the head is `stoop` pixels down it. */
function wyrm(jaws: Grid, sway: number, stoop: number): Grid {
  let body = grid('.');
  for (let coil = 0; coil < COILS; coil++) {
    const bend = Math.round(sway * Math.cos((coil * Math.PI) / (COILS - 1)));
    body = overlaid(body, COIL, NECK.x - bend, NECK.y + coil * COIL.height);
  }
  const risen = overlaid(body, CRATER, 0, NECK.y + COILS * COIL.height - 2);
  return overlaid(risen, mirroredInLight(stacked(SKULL, jaws), LIT_COLUMNS), HEAD_X - sway, stoop);
}

export const MAGMA_WYRM: Poses = {
  walk: [wyrm(CLENCHED, 0, 1), wyrm(CLENCHED, 2, 2), wyrm(CLENCHED, 0, 1), wyrm(CLENCHED, -2, 2)],
  ready: swapped(wyrm(CLENCHED, 0, 0), 'yY oy'),
  attack: wyrm(GAPING, 0, 4),
};
