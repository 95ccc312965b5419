// Honey Meadows: dusk over fields, with a windmill and straw hives.
import { DOTS_PER_CELL, fillDots, mirrored, sprite } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { drawDisc, drawProp, placeIn, type Sky, unitOf } from './landscape.ts';

export const MEADOWS: Sky = { glow: 0x4c2c2c, floor: 0x0f1a1a, edge: 0x16261f, landscape: drawMeadows };

const WINDMILL = mirrored(
  sprite(`
    ##....
    ###...
    .###..
    ...#.#
    ....##
    ...###
    .#####
    ###.##
    ##..##
    ...###
    ...##o
    ...###
    ...###`),
  'shared',
);
const HIVE = mirrored(
  sprite(`
    .ss
    SSS
    sss
    SS#`),
  'shared',
);
const TREE = mirrored(
  sprite(`
    ..##
    .###
    ####
    ####
    .###
    ...#
    ...#`),
  'shared',
);
const PAINTS = { '#': 0x12111e, o: 0x63502c, s: 0x4a3c24, S: 0x3a2e20 };

interface Hills {
  readonly colour: Colour;
  readonly meanUnits: number;
  readonly swellUnits: number;
  /** How many crests there are across the sky, and how far round the first the left edge is. */
  readonly waves: number;
  readonly phase: number;
}

function drawMeadows(sky: CellSurface): void {
  const sun = placeIn(sky, 0.64, 7);
  drawDisc(sky, sun, 9, 0x55362c);
  drawDisc(sky, sun, 6, 0x634a2e);
  drawHills(sky, { colour: 0x2e2634, meanUnits: 7, swellUnits: 2, waves: 1.3, phase: 0.05 });
  drawProp(sky, WINDMILL, placeIn(sky, 0.14, 4), PAINTS);
  drawProp(sky, TREE, placeIn(sky, 0.92, 6), PAINTS);
  drawHills(sky, { colour: 0x1f2c28, meanUnits: 4, swellUnits: 1.6, waves: 1.6, phase: 0.6 });
  drawHills(sky, { colour: 0x16261f, meanUnits: 1.5, swellUnits: 1.2, waves: 1.1, phase: 0.2 });
  for (const across of [0.74, 0.84]) drawProp(sky, HIVE, placeIn(sky, across, 1), PAINTS);
}

function drawHills(sky: CellSurface, { colour, meanUnits, swellUnits, waves, phase }: Hills): void {
  for (let x = 0; x < sky.width; x++) {
    const swell = Math.sin(2 * Math.PI * ((waves * x) / sky.width + phase));
    const height = Math.round((meanUnits + swellUnits * swell) * unitOf(sky));
    fillDots(sky, { x, y: sky.height * DOTS_PER_CELL - height, width: 1, height }, colour);
  }
}
