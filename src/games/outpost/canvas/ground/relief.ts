// Turns square tiles into grown outlines, which keep within a few pixels of them.

import { noise, rough } from '../../../../draw/noise.ts';
import { clamp } from '../../../../engine/geometry.ts';
import {
  BUILT,
  GROUND,
  HAZARD,
  POOL,
  ROCK,
  type Terrain,
  TILE,
  tileIn,
} from '../../rules/terrain/terrain.ts';
import { Field } from './field.ts';

/** A cliff stands so many pixels tall, and hides as much of the ground behind it. */
const CLIFF_LIFT = 3;
/** A little under a half, so that what an outline loses at corners it gains along the sides. */
const SHORELINE = 0.45;
const WOBBLE = 0.42;
/** Rock breaks into columns of this width. */
const SLAB = 4;
const UNKNOWN = 255;

/** A rock with no other beside it is drawn as a thing that stands, not as a cliff. */
export function standsAlone(terrain: Terrain, column: number, row: number): boolean {
  const isRock = (right: number, down: number): boolean =>
    tileIn(terrain, column + right, row + down) === ROCK;
  return isRock(0, 0) && !isRock(-1, 0) && !isRock(1, 0) && !isRock(0, -1) && !isRock(0, 1);
}

/** The tile as it is painted. Lone rocks stand on the ground, and land that is adrift has no wall around it. */
function floorOf(terrain: Terrain, column: number, row: number, isAdrift: boolean): number {
  const isBorder = column % (terrain.columns - 1) === 0 || row % (terrain.rows - 1) === 0;
  if (isAdrift && isBorder) return POOL;
  return standsAlone(terrain, column, row) ? GROUND : tileIn(terrain, column, row);
}

/** What lies at each pixel of a terrain. */
export class Relief {
  /** These three are 1 in the midst of their kind, and fall to 0 a tile or two from it. */
  readonly height: Field;
  readonly depth: Field;
  readonly base: Field;
  private readonly hazard: Field;
  private readonly cliff: Field;
  private readonly pool: Field;
  /** Each pixel is worked out when it is first asked for. */
  private readonly kinds: Uint8Array;
  private readonly width: number;
  private readonly length: number;

  constructor(
    readonly terrain: Terrain,
    isAdrift = false,
  ) {
    const fieldOf = (kind: number): Field =>
      new Field(terrain, (column, row) => Number(floorOf(terrain, column, row, isAdrift) === kind));
    this.cliff = fieldOf(ROCK);
    this.pool = fieldOf(POOL);
    this.hazard = fieldOf(HAZARD);
    this.height = this.cliff.blurred();
    this.depth = this.pool.blurred();
    this.base = fieldOf(BUILT).blurred();
    this.width = terrain.columns * TILE;
    this.length = terrain.rows * TILE;
    this.kinds = new Uint8Array(this.width * this.length).fill(UNKNOWN);
  }

  /** `ROCK`, `POOL`, `HAZARD` or `GROUND`. */
  kindAt(x: number, y: number): number {
    const index = clamp(y, 0, this.length - 1) * this.width + clamp(x, 0, this.width - 1);
    const known = this.kinds[index] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    const kind = this.survey(index % this.width, Math.floor(index / this.width));
    this.kinds[index] = kind;
    return kind;
  }

  private survey(x: number, y: number): number {
    const slabX = x - (x & (SLAB - 1)) + SLAB / 2;
    if (covers(this.cliff.at(slabX, y), slabX, y, crag)) return ROCK;
    if (covers(this.cliff.at(slabX, y + CLIFF_LIFT), slabX, y, crag)) return ROCK;
    if (covers(this.pool.at(x, y), x, y, rough)) return POOL;
    return covers(this.hazard.at(x, y), x, y, rough) ? HAZARD : GROUND;
  }
}

function crag(x: number, y: number): number {
  return noise(x / 13, y / 14) - 0.5;
}

function covers(share: number, x: number, y: number, edge: (x: number, y: number) => number): boolean {
  if (Math.abs(share - SHORELINE) > WOBBLE / 2) return share > SHORELINE;
  return share + edge(x, y) * WOBBLE > SHORELINE;
}
