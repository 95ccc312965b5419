import type { Placed } from '../../../src/cartridge/picture.ts';
import { frames, grid } from '../../../src/draw/letter-grid.ts';
import { AMBER, CORAL, PINK, STEEL, TEXT } from '../../../src/draw/palette.ts';
import type { Look } from '../../../src/starter/look.ts';
import type { MothCartridge } from './cartridge.ts';
import { FIELD } from './rules/game.ts';

const MOTH = frames(`
  pp.y.y.pp .p.y.y.p.
  pwpp.ppwp .pwp.pwp.
  .pppwppp. ..ppwpp..
  ..ppwpp.. ..ppwpp..
  .pp.w.pp. ..p.w.p..`);
const LAMP = frames(`
  ..b..
  bbbbb
  .ywy.
  .ywy.
  .bbb.`);
const BAT = frames(`
  bb..b.b..bb ....b.b....
  .bbbrbrbbb. ..bbrbrbb..
  ..b.bbb.b.. .bbbbbbbbb.
  .....b..... bb...b...bb`);
const PINES = grid(`
  ..t..............
  .ttt.......t.....
  .ttt..t...ttt....
  tttttttt.ttttt.t.
  ttttttttttttttttt`);

export const look: Look<MothCartridge> = {
  title: 'Moth',
  colour: AMBER,
  field: FIELD,
  sky: [0x0b0d2a, 0x3a2358],
  skyline: PINES,
  paints: { p: PINK, w: TEXT, y: AMBER, r: CORAL, b: STEEL, t: 0x080a1c },
  figures: {
    moth: { frames: MOTH, glow: PINK },
    lamp: { frames: LAMP, glow: AMBER },
    bat: { frames: BAT, glow: STEEL },
  },
  pictureOf({ moth, lamp, bats }) {
    const hunters = bats.map(({ x, y }): Placed => ['bat', x, y]);
    return {
      ...FIELD,
      scenery: '',
      figures: [['moth', moth.x, moth.y], ['lamp', lamp.x, lamp.y], ...hunters],
    };
  },
  burstOf: (event) => event,
};
