import type { Box, Point } from '../../../../engine/geometry.ts';
import { createRandom, type Random } from '../../../../engine/random.ts';
import { type PlanetId, planetNumber } from '../planets.ts';
import { layCaldera } from './caldera.ts';
import { type Draft, paintBox } from './draft.ts';
import { layGlacier } from './glacier.ts';
import { layHollow } from './hollow.ts';
import { layMire } from './mire.ts';
import { fillNooks } from './nooks.ts';
import { BUILT, GROUND, ROCK, type Terrain, TILE } from './terrain.ts';

/** Places are centres, in pixels. */
export interface PlanetMap {
  readonly terrain: Terrain;
  readonly laboratory: Point;
  readonly ship: Point;
  /** Before the laboratory's door. */
  readonly start: Point;
}

const LAYOUTS: Readonly<Record<PlanetId, (draft: Draft) => void>> = {
  mire: layMire,
  glacier: layGlacier,
  caldera: layCaldera,
  hollow: layHollow,
};

// In tiles.
const COLUMNS = 56;
const ROWS = 40;
const LABORATORY: Box = { x: 22, y: 17, width: 4, height: 3 };
const SHIP: Box = { x: 31, y: 17, width: 3, height: 3 };
const START: Point = { x: 24, y: 21 };
/** Plain ground round the buildings: two boxes, so that its corners are cut. */
const YARD: readonly Box[] = [
  { x: 19, y: 15, width: 18, height: 9 },
  { x: 21, y: 14, width: 14, height: 11 },
];

function centreOf({ x, y, width, height }: Box): Point {
  return { x: (x + width / 2) * TILE, y: (y + height / 2) * TILE };
}

export function generateMap(random: Random, planet: PlanetId): PlanetMap {
  const tiles = new Array<number>(COLUMNS * ROWS).fill(ROCK);
  const draft: Draft = { columns: COLUMNS, rows: ROWS, tiles, random };
  LAYOUTS[planet](draft);
  for (const box of YARD) paintBox(draft, box, { tile: GROUND });
  for (const box of [LABORATORY, SHIP]) paintBox(draft, box, { tile: BUILT });
  fillNooks(draft, START.y * COLUMNS + START.x);
  return {
    terrain: { columns: COLUMNS, rows: ROWS, tiles },
    laboratory: centreOf(LABORATORY),
    ship: centreOf(SHIP),
    start: { x: START.x * TILE, y: START.y * TILE },
  };
}

/** Each planet has a generator of its own, so that everyone who plays a seed lands on the same four maps. */
export function mapOf(seed: number, planet: PlanetId): PlanetMap {
  return generateMap(createRandom(seed, planetNumber(planet)), planet);
}
