// The Foundry: furnaces and a gantry, against the glow of molten iron.
import { mirrored, sprite } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { drawProp, drawTowers, placeIn, type Sky } from './landscape.ts';

export const FOUNDRY: Sky = { glow: 0x4a1e1a, floor: 0x161018, edge: 0x40201a, landscape: drawFoundry };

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
const PAINTS = { '#': 0x18121c, '=': 0x33222a, s: 0x2c1c26, r: 0x55241a, o: 0x633a1a };

function drawFoundry(sky: CellSurface): void {
  drawTowers(sky, 0x2e171c, 3);
  drawProp(sky, GANTRY, placeIn(sky, 0.52, 0), PAINTS);
  drawProp(sky, FURNACE, placeIn(sky, 0.14, 0), PAINTS);
  drawProp(sky, FURNACE, placeIn(sky, 0.89, 0), PAINTS);
}
