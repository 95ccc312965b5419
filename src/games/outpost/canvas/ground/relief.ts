// Turns square tiles into grown outlines, which keep within a few pixels of them.
import { lerp } from '../../../../engine/geometry.ts';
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
import { noise, rough } from './noise.ts';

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

/** A value for each tile, which flows smoothly from the middle of one tile to the next. */
class Field {
  private readonly values: Float32Array;

  constructor(
    private readonly terrain: Terrain,
    valueOfTile: (column: number, row: number) => number,
  ) {
    const { columns, tiles } = terrain;
    this.values = Float32Array.from(tiles, (_, at) => valueOfTile(at % columns, Math.floor(at / columns)));
  }

  at(x: number, y: number): number {
    const across = (x + 0.5) / TILE - 0.5;
    const down = (y + 0.5) / TILE - 0.5;
    const column = Math.floor(across);
    const row = Math.floor(down);
    return lerp(
      lerp(this.ofTile(column, row), this.ofTile(column + 1, row), across - column),
      lerp(this.ofTile(column, row + 1), this.ofTile(column + 1, row + 1), across - column),
      down - row,
    );
  }

  /** The map's edge goes on for ever. */
  ofTile(column: number, row: number): number {
    const { columns, rows } = this.terrain;
    const within = (index: number, count: number): number => (index < 0 ? 0 : Math.min(index, count - 1));
    return this.values[within(row, rows) * columns + within(column, columns)] ?? 0;
  }

  /** Each tile as the mean of the nine around it. */
  blurred(): Field {
    const acrossOf = (column: number, row: number): number =>
      this.ofTile(column - 1, row) + this.ofTile(column, row) + this.ofTile(column + 1, row);
    return new Field(
      this.terrain,
      (column, row) => (acrossOf(column, row - 1) + acrossOf(column, row) + acrossOf(column, row + 1)) / 9,
    );
  }
}

/** What lies at each pixel of a terrain. */
export class Relief {
  /** These three are 1 in the midst of their kind, and fall to 0 a tile or two from it. */
  readonly height: Field;
  readonly depth: Field;
  readonly base: Field;
  /** 1 on a tile of the hazard, and 0 on the next. */
  readonly hazard: Field;
  private readonly cliff: Field;
  private readonly pool: Field;
  /** Each pixel is worked out when it is first asked for. */
  private readonly kinds: Uint8Array;
  private readonly width: number;

  constructor(readonly terrain: Terrain) {
    const fieldOf = (kind: number): Field =>
      new Field(terrain, (column, row) =>
        Number(tileIn(terrain, column, row) === kind && !standsAlone(terrain, column, row)),
      );
    this.cliff = fieldOf(ROCK);
    this.pool = fieldOf(POOL);
    this.hazard = fieldOf(HAZARD);
    this.height = this.cliff.blurred();
    this.depth = this.pool.blurred();
    this.base = fieldOf(BUILT).blurred();
    this.width = terrain.columns * TILE;
    this.kinds = new Uint8Array(terrain.tiles.length * TILE * TILE).fill(UNKNOWN);
  }

  /** `ROCK`, `POOL`, `HAZARD` or `GROUND`. */
  kindAt(x: number, y: number): number {
    const index = y * this.width + x;
    const known = x >= 0 && x < this.width ? this.kinds[index] : undefined;
    if (known !== undefined && known !== UNKNOWN) return known;
    const kind = this.survey(x, y);
    if (known === UNKNOWN) this.kinds[index] = kind;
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
