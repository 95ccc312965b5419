// What a board promises beyond its score. The weights were found by letting the bot play many games.
import { type Grid, MAX_TILE_VALUE, type PlacedTile, tileValue, typeOf } from '../rules/grid.ts';
import type { LoloState } from '../rules/state.ts';
import { REGULAR } from '../rules/tile-rules.ts';
import { FAR, type Groups, gapBetween, gapToNearest, tilesWhere } from './survey.ts';

/** In points. `gap` is a cost, to the nearest other max tile; `row` rewards lying low. */
const MAX_TILE_WORTH = { base: 30, gap: 4, row: 1 };
/** In points, for a tile on the brink of 50. `closeness` is to the nearest max tile. */
const GROWN_TILE_WORTH = { base: 4, closeness: 1.5 };

/** Max tiles pay only when they meet, so they and the tiles about to become them should keep together. */
export function maxTileProspects({ grid }: LoloState): number {
  const grown = tilesWhere(grid, (tile) => tileValue(tile) > 1);
  const maxTiles = grown.filter(({ tile }) => typeOf(tile) === 'max');
  let worth = 0;
  for (const placed of grown) {
    const gap = gapToNearest(placed, maxTiles);
    if (typeOf(placed.tile) === 'max') {
      worth += MAX_TILE_WORTH.base - MAX_TILE_WORTH.gap * gap + MAX_TILE_WORTH.row * placed.row;
    } else {
      const growth = Math.min(1, tileValue(placed.tile) / MAX_TILE_VALUE);
      worth += growth * growth * (GROWN_TILE_WORTH.base + GROWN_TILE_WORTH.closeness * (FAR - gap));
    }
  }
  return worth;
}

/** Tiles up to this value spawn so often that they need no looking after. */
const COMMON_VALUE = 2;
/** What a tile costs for each value above that: for being there, for its gap to a peer, and for each row up. */
const HIGH_TILE_COST = { base: 2, gap: 0.8, height: 1.2 };
const COST_OF_A_STEP = 1.3;
const WORTH_OF_MASS = 30;

/** The sum of the steps in value between neighbours. */
function roughnessOf(grid: Grid): number {
  let steps = 0;
  grid.forEach((tiles, row) => {
    tiles.forEach((tile, col) => {
      const right = tiles[col + 1] ?? tile;
      const below = grid[row + 1]?.[col] ?? tile;
      steps += Math.abs(tileValue(tile) - tileValue(right)) + Math.abs(tileValue(tile) - tileValue(below));
    });
  });
  return steps;
}

/** To the nearest equal. A tile one value away will do, but counts as further off. */
function gapToPeer(one: PlacedTile, others: readonly PlacedTile[]): number {
  let nearest = FAR;
  for (const other of others) {
    const step = Math.abs(tileValue(other.tile) - tileValue(one.tile));
    if (other !== one && step <= 1) nearest = Math.min(nearest, gapBetween(one, other) + step);
  }
  return nearest;
}

/** Where a join raises a tile by 1, the board should be a smooth slope, with its few high tiles at the foot. */
export function ladderProspects({ grid }: LoloState): number {
  const high = tilesWhere(grid, (tile) => tileValue(tile) > COMMON_VALUE);
  let cost = COST_OF_A_STEP * roughnessOf(grid);
  // Each value takes two of the one below, so a join of more than a pair wastes mass.
  let mass = 0;
  for (const placed of high) {
    const value = tileValue(placed.tile);
    const height = grid.length - 1 - placed.row;
    const gap = gapToPeer(placed, high);
    cost +=
      (value - COMMON_VALUE) *
      (HIGH_TILE_COST.base + HIGH_TILE_COST.gap * gap + HIGH_TILE_COST.height * height);
    mass += 1 << value;
  }
  return WORTH_OF_MASS * Math.sqrt(mass) - cost;
}

/** The best join on the board goes to the rival, once the turn has passed. */
export function duelProspects({ turn }: LoloState, groups: Groups, seat: number): number {
  let best = 0;
  for (const group of groups) {
    if (group[0]) best = Math.max(best, REGULAR.merge(group[0].tile, group, 0).points);
  }
  return turn === seat ? 0 : -best;
}
