// The colour of each pixel of land and water. Light comes from the top left.
import { type Colour, mix } from '../../../../draw/colour.ts';
import { GROUND, HAZARD, POOL, ROCK } from '../../rules/terrain/terrain.ts';
import type { Landscape } from './landscapes.ts';
import { chance, noise, rough } from './noise.ts';
import type { Relief } from './relief.ts';

/** A colour, with how much shows through it, from 0 to 255, in the byte above. */
export type Glaze = number;

export interface Land {
  readonly relief: Relief;
  readonly look: Landscape;
  /** Shifts the patches and trails, so that no two maps share them. */
  readonly shift: number;
  hazardColour(x: number, y: number, look: Landscape): Colour;
}

const CLIFF_FACE = 11;
const SHADOW = { right: 3, down: 4, strength: 0.38 };
const PAVING = { from: 0.12, side: 8, slabs: [0x565d82, 0x4d5478], joint: 0x343a5c, lit: 0x666e96 } as const;
const TRAIL_HALF_WIDTH = 0.04;
/** The depths at which a pool darkens by a step, and how much of what moves in it shows before each. */
const SHALLOWS = [
  { depth: 0.62, clarity: 70 },
  { depth: 0.8, clarity: 160 },
] as const;

export function glazeAt(land: Land, x: number, y: number): Glaze {
  const { relief, look } = land;
  const kind = relief.kindAt(x, y);
  if (kind === ROCK) return rockColour(land, x, y);
  if (kind === POOL) return poolGlaze(land, x, y);
  const colour = kind === HAZARD ? hazardColour(land, x, y) : groundColour(land, x, y);
  const isShaded =
    relief.kindAt(x - SHADOW.right, y - SHADOW.down) === ROCK || relief.kindAt(x, y - 2) === ROCK;
  return isShaded ? mix(colour, look.ink, SHADOW.strength) : colour;
}

/** Above 0 in a patch, and more so further in. */
export function patchDepth({ shift }: Land, x: number, y: number): number {
  return noise(x / 62 + shift, y / 40 + 9) + rough(x, y) * 0.2 - 0.6;
}

/** Trails wind along one contour of a very broad noise. */
export function isTrail({ shift }: Land, x: number, y: number): boolean {
  const offContour = Math.abs(noise(x / 260 + 40, y / 170 + shift) - 0.5);
  return offContour < 2 * TRAIL_HALF_WIDTH && offContour < TRAIL_HALF_WIDTH * (1 + rough(x, y));
}

/** How many pixels up (-1) or down (1) it is to another kind of ground, or `most` if it is no nearer. */
function stepsOut(relief: Relief, x: number, y: number, way: number, most: number): number {
  const kind = relief.kindAt(x, y);
  let steps = 1;
  while (steps < most && relief.kindAt(x, y + way * steps) === kind) steps++;
  return steps;
}

/** Whether another kind of ground lies so far to the left, to the right, or up (-1) or down (1). */
function isEdge(relief: Relief, x: number, y: number, way: number, reach = 1): boolean {
  const kind = relief.kindAt(x, y);
  return (
    relief.kindAt(x - reach, y) !== kind ||
    relief.kindAt(x + reach, y) !== kind ||
    relief.kindAt(x, y + way * reach) !== kind
  );
}

/** `share` runs from 0 at the top of the face to 1 at its foot. */
function faceColour({ face, ink }: Landscape, x: number, y: number, share: number): Colour {
  if ((x & 3) === 3 && chance(x, y >> 2) > 0.4) return mix(face[2], ink, 0.6);
  return face[Math.floor(share * 2 + chance(x >> 2, y >> 5))] ?? face[2];
}

function rockColour({ relief, look }: Land, x: number, y: number): Colour {
  const [main, mottle, lit] = look.plateau;
  const toFoot = stepsOut(relief, x, y, 1, CLIFF_FACE + 1);
  if (toFoot === 1 || isEdge(relief, x, y, -1)) return look.ink;
  if (toFoot < CLIFF_FACE) return faceColour(look, x, y, 1 - toFoot / CLIFF_FACE);
  if (toFoot === CLIFF_FACE || isEdge(relief, x, y, -1, 2)) return lit;

  // Broad rock rises to a second, low terrace.
  const isUpper = (down: number): boolean => relief.height.at(x, y + down) + rough(x, y + down) * 0.5 > 0.92;
  if (isUpper(0)) return isUpper(1) ? mottle : lit;
  if (isUpper(-2)) return mix(main, look.face[0], 0.7);
  return chance(x >> 1, y) > 0.975 ? look.face[0] : main;
}

function poolGlaze({ relief, look }: Land, x: number, y: number): Glaze {
  const [foam, shallows] = look.pool;
  const bank = look.bank + Math.floor(chance(x >> 1, 5) * (look.bank / 3));
  const belowBank = stepsOut(relief, x, y, -1, bank + 5);
  if (belowBank <= bank) return faceColour(look, x, y, belowBank / bank);
  if (belowBank === bank + 1 || isEdge(relief, x, y, 1)) return foam;
  if (belowBank === bank + 4 && noise(x / 4, 1) > 0.5) return mix(foam, shallows, 0.6);
  const depth = relief.depth.at(x, y - look.bank) + rough(x, y) * 0.15;
  return shallows | ((SHALLOWS.find((step) => depth < step.depth)?.clarity ?? 255) << 24);
}

function hazardColour(land: Land, x: number, y: number): Colour {
  const { relief, look } = land;
  if (isEdge(relief, x, y, 1) || relief.kindAt(x, y - 1) !== HAZARD) return look.hazard[2];
  const colour = land.hazardColour(x, y, look);
  // The far rim shades what lies under it.
  return relief.kindAt(x, y - 3) === GROUND ? mix(colour, look.ink, 0.35) : colour;
}

function groundColour(land: Land, x: number, y: number): Colour {
  const { relief, look } = land;
  const paved = pavingColour(relief, x, y);
  if (paved !== undefined) return paved;
  const colour = soilColour(land, x, y);
  const nearPool = relief.depth.at(x, y);
  if (nearPool === 0) return colour;
  const isBrink = [
    relief.kindAt(x, y + 1),
    relief.kindAt(x - 1, y),
    relief.kindAt(x + 1, y),
    relief.kindAt(x, y - 1),
  ].includes(POOL);
  if (isBrink) return mix(look.trail[2], look.shoreLight ?? look.soil[2], 0.5);
  if (look.shoreLight === undefined) return colour;
  const steps = Math.floor(nearPool * 7 + ((x + y) & 1) * 0.25);
  return mix(colour, look.shoreLight, steps * 0.06);
}

function pavingColour(relief: Relief, x: number, y: number): Colour | undefined {
  const { from, side, slabs, joint, lit } = PAVING;
  const column = Math.floor(x / side);
  const row = Math.floor(y / side);
  const nearBase = relief.base.at((column + 0.5) * side, (row + 0.5) * side - 4);
  if (nearBase < from + chance(column, row) * 0.06) return undefined;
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
