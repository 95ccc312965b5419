// White tiles, shelves of flasks, charts and benches.
import { grown } from '../../../../../draw/canvas/areas.ts';
import { PIXEL } from '../../../../../draw/canvas/pixel-palette.ts';
import { frames, grid } from '../../../../../draw/letter-grid.ts';
import type { Decor } from '../decor.ts';
import { banded, board, hung, lamp, masonry, windows } from '../fittings.ts';
import { bordered, chequered } from '../floors.ts';
import { CLOCK, EXTINGUISHER } from '../ornaments.ts';
import type { Pen } from '../pen.ts';

/** With flasks, with a microscope, and with a sink. */
const BENCHES = frames(`
  ..C......C.... ....nn........ ........lll...
  ..C.....CmC... ....ndn....... ........l.g...
  wCeCwwwwmmmwwl wwwwwndnwwwwwl wwwwwwwwcwgwwl
  weeeEllmmmMMlg wllllgnnlrlclg wlollddddddllg
  wEEEElllMMMllg wlllCCnnlrlclg wlyllnbbcbdllg
  wllllllllllllg wlllnnnnlddddg wldllnbbbbdllg
  wllllllllllllg wllllllllllllg wdddlllllllllg
  gggggggggggggg gggggggggggggg gggggggggggggg
  nnnnnnnnnnnnnn nnnnnnnnnnnnnn nnnnnnnnnnnnnn
  bbbbbbBbbbbbbB bbbbbbBbbbbbbB bbbbbbBbbbbbbB
  bBBBlBnbBlBBBn bBBBlBnbBlBBBn bBBBlBnbBlBBBn
  bBBBBBnbBBBBBn bBBBBBnbBBBBBn bBBBBBnbBBBBBn
  bBBBBBnbBBBBBn bBBBBBnbBBBBBn bBBBBBnbBBBBBn
  nnnnnnnnnnnnnn nnnnnnnnnnnnnn nnnnnnnnnnnnnn`);

/** A warning, an X-ray, an atom and a pulse. */
const CHARTS = frames(`
  .....k..... dddddddddd BBBBBBBBBBB dddddddddddd
  ....kyk.... dnnwwwwnnd BBccBBBccBB dkkkkkkkkkkd
  ...kyyyk... dnnkwkwnnd BBcBcBcBcBB dkkkekkkkkkd
  ...kykyk... dnnwwwlnnd BBBcBcBcBBB dkkkekkkkkkd
  ..kyykyyk.. dnnnllnnnd BBBBcrcBBBB deeekekeeeEd
  ..kyykyyk.. dnwwwwwwnd BBBcBcBcBBB dkkkkekekkkd
  .kyyyyyyyk. dnnnllnnnd BBcBcBcBcBB dkkkkkekkkkd
  kyyyykyyyyk dnnwwwwnnd BBccBBBccBB dddddddddddd
  kkkkkkkkkkk dddddddddd BBBBBBBBBBB dgrgygggggdd`);

const SPECIMEN = lamp(
  grid(`
  llllllllgd
  .CvvvvvvV.
  .CvvUUvCV.
  .CvUUUUvV.
  .CvYUYUvV.
  .CvUUUUvV.
  .CvUvvUCV.
  .CvvUvvvV.
  .VVVVVVVV.
  llllllllgd
  gdddrdvddn`),
  PIXEL.v,
);

const GLASSWARE = frames(`
  ..C.. .C... ..... .tt..
  ..C.. .C.C. C...C .CC..
  .C#C. .#.C. C###C C##C.
  .###. .#.#. C###C ####.
  ##### .#.#. .###. ####.`);
const POTIONS = [PIXEL.e, PIXEL.m, PIXEL.c, PIXEL.o, PIXEL.a, PIXEL.v] as const;

/** Each letter is a family of elements. */
const ELEMENTS = grid('r.......V ro...EbMV royyyEbMV');

function cabinet(pen: Pen, width: number): void {
  pen.panel(1, 0, width - 2, 9, PIXEL.g, 0x44608c);
  pen.rect(1, 8, width - 2, 4, PIXEL.l);
  pen.at(3, 3).along(width - 9, 6, (jar) => {
    jar.picture(jar.pick(GLASSWARE), 0, 0, { C: PIXEL.C, t: PIXEL.t, '#': jar.pick(POTIONS, 1) });
  });
  pen.along(width, 8, (drawer) => drawer.rect(3, 10, 2, 1, PIXEL.d));
}

function periodicTable(bay: Pen, width: number): void {
  const chartWidth = 3 * ELEMENTS.width + 3;
  if (width < chartWidth) {
    cabinet(bay, width);
    return;
  }
  const pen = bay.at((width - chartWidth) >> 1, 1);
  pen.panel(0, 0, chartWidth, 11, PIXEL.d, PIXEL.w);
  ELEMENTS.rows.forEach((row, y) => {
    [...row].forEach((family, x) => {
      pen.picture(grid(`${family.repeat(2)} `.repeat(2)), 2 + 3 * x, 1 + 3 * y);
    });
  });
}

const TILES = banded(masonry(0x9fbfc4, 0x7899a6, 4), 8, 4, 0x2b8f96);
const WHITEBOARD = board([PIXEL.d, 0xe6eef5, PIXEL.B, PIXEL.r], 'H₂O', 'E=MC²', 'CO₂', 'C+O₂=CO₂');
const EXHIBITS = hung(SPECIMEN, ...CHARTS, CLOCK, SPECIMEN, EXTINGUISHER);

export const LABORATORIES: Decor = {
  wallTop: 0x9ab0c4,
  corridor: {
    floor: chequered(0x2b4c54, 0x25434d),
    wall: TILES,
    fittings: [cabinet, cabinet, EXHIBITS, EXHIBITS, EXHIBITS, WHITEBOARD, periodicTable, windows],
    furniture: BENCHES,
  },
  room: {
    floor: chequered(0x413f68, 0x35345a),
    inlay: (pen, room) => bordered(pen, grown(room, -5), PIXEL.y, 0.35),
    wall: TILES,
    fittings: [cabinet, WHITEBOARD, periodicTable, EXHIBITS],
    furniture: BENCHES,
  },
};
