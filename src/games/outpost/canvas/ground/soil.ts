// The colours of the ground that can be walked on: soil, patches, trails and paving.
import { type Colour, mix } from '../../../../draw/colour.ts';
import { chance, noise, rough } from '../../../../draw/noise.ts';
import { POOL } from '../../rules/terrain/terrain.ts';
import type { Landscape } from './landscapes.ts';
import type { Relief } from './relief.ts';

export interface Land {
  readonly relief: Relief;
  readonly look: Landscape;
  /** Shifts the patches and trails, so that no two maps share them. */
  readonly shift: number;
  hazardColour(x: number, y: number, look: Landscape): Colour;
}

const PAVING = {
  from: 0.1,
  side: 8,
  porch: 8,
  slabs: [0x565d82, 0x4d5478],
  joint: 0x343a5c,
  lit: 0x666e96,
} as const;
const TRAIL_HALF_WIDTH = 0.04;

/** Above 0 in a patch, and more so further in. */
export function patchDepth({ shift }: Land, x: number, y: number): number {
  return noise(x / 62 + shift, y / 40 + 9) + rough(x, y) * 0.2 - 0.6;
}

/** Trails wind along one contour of a very broad noise. */
export function isTrail({ shift }: Land, x: number, y: number): boolean {
  const offContour = Math.abs(noise(x / 260 + 40, y / 170 + shift) - 0.5);
  return offContour < 2 * TRAIL_HALF_WIDTH && offContour < TRAIL_HALF_WIDTH * (1 + rough(x, y));
}

export function groundColour(land: Land, x: number, y: number): Colour {
  const { relief, look } = land;
  const paved = pavingColour(relief, x, y);
  if (paved !== undefined) return paved;
  const colour = soilColour(land, x, y);
  const nearPool = relief.depth.at(x, y);
  if (nearPool === 0) return colour;
  const isBrink =
    relief.kindAt(x, y + 1) === POOL ||
    relief.kindAt(x - 1, y) === POOL ||
    relief.kindAt(x + 1, y) === POOL ||
    relief.kindAt(x, y - 1) === POOL;
  if (isBrink) return mix(look.trail[2], look.shoreLight ?? look.soil[2], 0.5);
  if (look.shoreLight === undefined) return colour;
  const steps = Math.floor(nearPool * 7 + ((x + y) & 1) * 0.25);
  return mix(colour, look.shoreLight, steps * 0.06);
}

function pavingColour(relief: Relief, x: number, y: number): Colour | undefined {
  const { from, side, slabs, joint, lit } = PAVING;
  const column = Math.floor(x / side);
  const row = Math.floor(y / side);
  const nearBase = relief.base.at((column + 0.5) * side, (row + 0.5) * side - PAVING.porch);
  if (nearBase < from) return undefined;
  if (x % side === side - 1 || y % side === side - 1) return joint;
  return y % side === 0 ? lit : slabs[(column + row) & 1];
}

function soilColour(land: Land, x: number, y: number): Colour {
  const { soil, patch, trail, ink } = land.look;
  if (isTrail(land, x, y)) {
    if (!isTrail(land, x, y - 1)) return mix(soil[0], ink, 0.2);
    return rough(x + 90, y * 2) > 0.16 ? trail[1] : trail[0];
  }
  const depth = patchDepth(land, x, y) + (chance(x, y >> 1) - 0.5) * 0.025;
  if (depth > 0.13) return patch[1];
  if (depth > -0.08) {
    const isUnderPatch = patchDepth(land, x, y - 2) > 0;
    if (depth > 0) return isUnderPatch ? patch[0] : patch[2];
    if (isUnderPatch) return mix(soil[0], ink, 0.35);
  }
  return rough(x + 300, y) + ((x + y) & 1) * 0.04 > 0.12 ? soil[1] : soil[0];
}
