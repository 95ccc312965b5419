// The four ways that tiles join, score and spawn. Each mode plays by one of them.
import type { Weighted } from '../../../engine/weighted.ts';
import {
  type Grid,
  MAX_TILE,
  MAX_TILE_VALUE,
  type PlacedTile,
  type Tile,
  type TileType,
  tileValue,
  typeOf,
} from './grid.ts';
import { sumOf } from './groups.ts';
import type { SpawnTable } from './state.ts';

export interface Merger {
  readonly made: Tile;
  /** What the score rises by. */
  readonly points: number;
  readonly explodes: boolean;
}

export interface TileRules {
  /** Where type equals value and a join raises both by 1: the value that no tile on a board in play has. */
  readonly summit?: number;
  readonly hasMaxTiles?: boolean;
  /** Making this value wins. */
  readonly goal?: number;
  freshTile(type: TileType): Tile;
  startingScore(grid: Grid): number;
  startingSpawn(types: number, score: number, grid: Grid): SpawnTable;
  merge(chosen: Tile, group: readonly PlacedTile[], score: number): Merger;
  /** What spawns from this join on, if it does not already. */
  unlocks?(merger: Merger): Weighted<TileType> | undefined;
}

const PLAIN_WEIGHT = 20;
const MAX_SPAWN: Weighted<TileType> = ['max', 2];
const POINTS_PER_MAX_TILE = 100;

const THIRTEEN = 13;

const SEVEN = 7;
/** By the value made. */
const LUCKY_POINTS: Readonly<Record<number, number>> = { 2: 10, 3: 20, 4: 30, 5: 40, 6: 50, 7: 100 };
const LUCKY_BLAST_POINTS = 7;
/** The weight of a 1. Each value above has half the weight of the one below. */
const LUCKY_WEIGHT = 128;

function spawnTable(types: number, weightOf: (type: number) => number): SpawnTable {
  return Array.from({ length: types }, (_, index) => [index + 1, weightOf(index + 1)]);
}

function raised(tile: Tile): Tile {
  const value = tileValue(tile) + 1;
  return [value, value];
}

function numberedTile(type: TileType): Tile {
  return type === 'max' ? MAX_TILE : [type, type];
}

function plainTile(type: TileType): Tile {
  return type === 'max' ? MAX_TILE : [type, 1];
}

/** For modes where the score is the best tile made. */
function asRecord(made: Tile, score: number): Merger {
  return { made, points: Math.max(0, tileValue(made) - score), explodes: false };
}

function thirteenWeight(value: number): number {
  return 1 << (THIRTEEN - value);
}

export const REGULAR: TileRules = {
  hasMaxTiles: true,
  freshTile: plainTile,
  startingScore: () => 0,
  startingSpawn(types, _score, grid) {
    const plain = spawnTable(types, () => PLAIN_WEIGHT);
    return grid.flat().some((tile) => typeOf(tile) === 'max') ? [...plain, MAX_SPAWN] : plain;
  },
  merge(chosen, group) {
    const type = typeOf(chosen);
    if (type === 'max') return { made: MAX_TILE, points: POINTS_PER_MAX_TILE * group.length, explodes: true };
    const sum = sumOf(group);
    return { made: sum >= MAX_TILE_VALUE ? MAX_TILE : [type, sum], points: group.length, explodes: false };
  },
  unlocks: ({ made }) => (typeOf(made) === 'max' ? MAX_SPAWN : undefined),
};

export const MAKE_13: TileRules = {
  summit: THIRTEEN,
  goal: THIRTEEN,
  freshTile: numberedTile,
  startingScore: (grid) => Math.max(0, ...grid.flat().map(tileValue)),
  startingSpawn: (types, score) => spawnTable(Math.max(types, score), thirteenWeight),
  merge: (chosen, _group, score) => asRecord(raised(chosen), score),
  unlocks: ({ made, points }) => (points > 0 ? [typeOf(made), thirteenWeight(tileValue(made))] : undefined),
};

export const LUCKY_7: TileRules = {
  summit: SEVEN,
  freshTile: numberedTile,
  startingScore: () => 0,
  startingSpawn: (types) => spawnTable(types, (value) => LUCKY_WEIGHT >> (value - 1)),
  merge(chosen) {
    const made = raised(chosen);
    const explodes = tileValue(made) === SEVEN;
    const points = (LUCKY_POINTS[tileValue(made)] ?? 0) + (explodes ? LUCKY_BLAST_POINTS : 0);
    return { made, points, explodes };
  },
};

export const UNLIMITED: TileRules = {
  freshTile: plainTile,
  startingScore: () => 1,
  startingSpawn: (types) => spawnTable(types, () => PLAIN_WEIGHT),
  merge: (chosen, group, score) => asRecord([typeOf(chosen), sumOf(group)], score),
};
