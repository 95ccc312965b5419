// Honey Meadows: dusk over fields, with a windmill and straw hives.
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { DOTS_PER_CELL, fillDots, mirrored, sprite } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { drawDisc, drawProp, placeIn, type Sky, unitOf } from './landscape.ts';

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

interface Hills {
  readonly colour: Colour;
  readonly meanUnits: number;
  readonly swellUnits: number;
  /** How many crests there are across the sky, and how far round the first the left edge is. */
  readonly waves: number;
  readonly phase: number;
}

export const MEADOWS: Sky<'halo' | 'sun' | 'far' | 'middle' | 'near' | 'shadow' | 'lamp' | 'straw' | 'band'> =
  {
    paints: {
      glow: 0x4c2c2c,
      floor: 0x0f1a1a,
      edge: 0x16261f,
      halo: 0x55362c,
      sun: 0x634a2e,
      far: 0x2e2634,
      middle: 0x1f2c28,
      near: 0x16261f,
      shadow: 0x12111e,
      lamp: 0x63502c,
      straw: 0x4a3c24,
      band: 0x3a2e20,
    },
    in256: {
      glow: DARK.red,
      floor: 0x121212,
      edge: 0x1c1c1c,
      halo: DARK.red,
      sun: 0x870000,
      far: 0x262626,
      middle: DARK.green,
      near: 0x1c1c1c,
      shadow: 0x080808,
      lamp: 0x875f00,
      straw: 0x875f00,
      band: DARK.olive,
    },
    landscape(sky, paints) {
      const props = { '#': paints.shadow, o: paints.lamp, s: paints.straw, S: paints.band };
      const sun = placeIn(sky, 0.64, 7);
      drawDisc(sky, sun, 9, paints.halo);
      drawDisc(sky, sun, 6, paints.sun);
      drawHills(sky, { colour: paints.far, meanUnits: 7, swellUnits: 2, waves: 1.3, phase: 0.05 });
      drawProp(sky, WINDMILL, placeIn(sky, 0.14, 4), props);
      drawProp(sky, TREE, placeIn(sky, 0.92, 6), props);
      drawHills(sky, { colour: paints.middle, meanUnits: 4, swellUnits: 1.6, waves: 1.6, phase: 0.6 });
      drawHills(sky, { colour: paints.near, meanUnits: 1.5, swellUnits: 1.2, waves: 1.1, phase: 0.2 });
      for (const across of [0.74, 0.84]) drawProp(sky, HIVE, placeIn(sky, across, 1), props);
    },
  };

function drawHills(sky: CellSurface, { colour, meanUnits, swellUnits, waves, phase }: Hills): void {
  for (let x = 0; x < sky.width; x++) {
    const swell = Math.sin(2 * Math.PI * ((waves * x) / sky.width + phase));
    const height = Math.round((meanUnits + swellUnits * swell) * unitOf(sky));
    fillDots(sky, { x, y: sky.height * DOTS_PER_CELL - height, width: 1, height }, colour);
  }
}
