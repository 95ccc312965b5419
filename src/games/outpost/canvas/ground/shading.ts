// The colour of each pixel of land and water. Light comes from the top left.
import { type Colour, mix } from '../../../../draw/colour.ts';
import { chance, noise, rough } from '../../../../draw/noise.ts';
import { GROUND, HAZARD, POOL, ROCK } from '../../rules/terrain/terrain.ts';
import type { Landscape } from './landscapes.ts';
import type { Relief } from './relief.ts';
import { groundColour, type Land } from './soil.ts';

/** A colour, with how much shows through it, from 0 to 255, in the byte above. */
export type Glaze = number;

const CLEAR: Glaze = 255 << 24;
const CLIFF_FACE = 11;
const CLIFF_SIDE = 3;
const SHADOW = { right: 3, down: 4, strength: 0.38 };
/** The depths at which a pool darkens by a step, and how much of what moves in it shows before each. */
const SHALLOWS = [
  { depth: 0.62, clarity: 110 },
  { depth: 0.8, clarity: 190 },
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
  // A sliver of each side shows, so that a cliff that runs north still looks tall.
  if (relief.kindAt(x + CLIFF_SIDE, y) !== ROCK) return look.face[chance(x, y >> 2) > 0.5 ? 1 : 2];
  if (relief.kindAt(x - CLIFF_SIDE, y) !== ROCK) return look.face[chance(x, y >> 2) > 0.7 ? 1 : 0];
  if (toFoot === CLIFF_FACE || relief.kindAt(x, y - 2) !== ROCK || isEdge(relief, x, y, 0, CLIFF_SIDE + 1))
    return lit;

  // Broad rock rises to a second, low terrace.
  const isUpper = (down: number): boolean => relief.height.at(x, y + down) + rough(x, y + down) * 0.5 > 0.92;
  if (isUpper(0)) return isUpper(1) ? mottle : lit;
  if (isUpper(-2)) return mix(main, look.face[0], 0.7);
  return chance(x >> 1, y) > 0.988 ? look.face[0] : main;
}

function poolGlaze({ relief, look }: Land, x: number, y: number): Glaze {
  const [foam, shallows] = look.pool;
  const bank = look.bank + Math.floor(chance(x >> 1, 5) * (look.bank / 3));
  const belowBank = stepsOut(relief, x, y, -1, bank + 5);
  if (belowBank <= bank) return faceColour(look, x, y, belowBank / bank);
  if (look.isAdrift) return CLEAR;
  if (belowBank === bank + 1 || isEdge(relief, x, y, 1)) return foam;
  if (belowBank === bank + 4 && noise(x / 4, 1) > 0.5) return mix(foam, shallows, 0.6);
  const depth = relief.depth.at(x, y - look.bank) + rough(x, y) * 0.15;
  for (const step of SHALLOWS) if (depth < step.depth) return shallows | (step.clarity << 24);
  return CLEAR;
}

function hazardColour(land: Land, x: number, y: number): Colour {
  const { relief, look } = land;
  if (isEdge(relief, x, y, 1) || relief.kindAt(x, y - 1) !== HAZARD) return look.hazard[2];
  const colour = land.hazardColour(x, y, look);
  // The far rim shades what lies under it.
  return relief.kindAt(x, y - 3) === GROUND ? mix(colour, look.ink, 0.35) : colour;
}
