// The Foundry: furnaces and a gantry, against the glow of molten iron.
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { mirrored, sprite } from '../../../../draw/cells/dots.ts';
import { drawProp, drawTowers, placeIn, type Sky } from './landscape.ts';

const FURNACE = sprite(`
  .....sss.......
  ...sssss.......
  ..sss......ss..
  ..s.......sss..
  .###......s....
  .###.....###...
  .===.....###...
  .###.....===...
  .###.....###...
  .###.....###...
  .###########...
  #############..
  ##=#=#=#=#=##..
  ###############
  #####rrr#######
  ####rooor######
  ####rooor######
  ####rooor######`);
const GANTRY = mirrored(
  sprite(`
    #############
    .#.#.#.#.#.#.
    #############
    .##.........#
    .##.........#
    .##.......roo
    .##.......###
    .##........##
    .##.........r
    .##.........r
    ####......rro`),
  'shared',
);

export const FOUNDRY: Sky<'towers' | 'iron' | 'bands' | 'smoke' | 'ember' | 'fire'> = {
  paints: {
    glow: 0x4a1e1a,
    floor: 0x161018,
    edge: 0x40201a,
    towers: 0x2e171c,
    iron: 0x18121c,
    bands: 0x33222a,
    smoke: 0x2c1c26,
    ember: 0x55241a,
    fire: 0x633a1a,
  },
  in256: {
    glow: DARK.red,
    floor: 0x121212,
    edge: 0x262626,
    towers: 0x262626,
    iron: 0x080808,
    bands: 0x303030,
    smoke: 0x303030,
    ember: 0x870000,
    fire: 0x875f00,
  },
  landscape(sky, paints) {
    const props = { '#': paints.iron, '=': paints.bands, s: paints.smoke, r: paints.ember, o: paints.fire };
    drawTowers(sky, paints.towers, 3);
    drawProp(sky, GANTRY, placeIn(sky, 0.52, 0), props);
    drawProp(sky, FURNACE, placeIn(sky, 0.14, 0), props);
    drawProp(sky, FURNACE, placeIn(sky, 0.89, 0), props);
  },
};
