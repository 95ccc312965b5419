// What a board promises beyond its score, in each kind of game. All are in points of that game's appraisal.
import { type Grid, MAX_TILE_VALUE, type PlacedTile, type Tile, tileValue, typeOf } from '../rules/grid.ts';
import type { LoloState } from '../rules/state.ts';

export type Groups = readonly (readonly PlacedTile[])[];

export const W = {
  maxTile: 45,
  maxGap: 6,
  maxDepth: 2,
  heavy: 0.25,
  heavyGap: 0.02,
  rough: 1,
  lonely: 1,
  depth: 0.5,
  mass: 10,
  crowd: 1,
  side: 0.2,
  gather: 0.5,
  ready: 0.7,
  cleared: 130,
  near: 0.3,
};

function tilesWhere(grid: Grid, isWanted: (tile: Tile) => boolean): PlacedTile[] {
  const found: PlacedTile[] = [];
  grid.forEach((tiles, row) => {
    tiles.forEach((tile, col) => {
      if (isWanted(tile)) found.push({ row, col, tile });
    });
  });
  return found;
}

/** Tiles fall, so a row apart is nearer than a column apart. Neighbours are 0 apart. */
function gapBetween(one: PlacedTile, other: PlacedTile): number {
  const columns = Math.abs(one.col - other.col);
  const rows = Math.abs(one.row - other.row);
  return columns + rows === 1 ? 0 : Math.max(0, columns - 1) + rows / 2;
}

const FAR = 4;

function gapToNearest(one: PlacedTile, others: readonly PlacedTile[]): number {
  let nearest = FAR;
  for (const other of others) if (other !== one) nearest = Math.min(nearest, gapBetween(one, other));
  return nearest;
}

/** Max tiles pay only when they meet, so they and the tiles about to become them should keep together. */
export function maxTileProspects({ grid }: LoloState): number {
  const grown = tilesWhere(grid, (tile) => tileValue(tile) > 1);
  const maxTiles = grown.filter(({ tile }) => typeOf(tile) === 'max');
  let worth = 0;
  for (const placed of grown) {
    const gap = gapToNearest(placed, maxTiles);
    const value = Math.min(MAX_TILE_VALUE, tileValue(placed.tile));
    if (typeOf(placed.tile) === 'max') worth += W.maxTile - W.maxGap * gap + W.maxDepth * placed.row;
    else
      worth += (W.heavyGap * (FAR - gap) * value * value) / 10 + (W.heavy * value * value) / MAX_TILE_VALUE;
  }
  return worth;
}

/** Where a join raises a tile by 1, each tile wants its equals beside it, and the high ones out of the way. */
export function ladderProspects({ grid }: LoloState): number {
  let worth = 0;
  let mass = 0;
  const high = tilesWhere(grid, (tile) => tileValue(tile) > 2);
  for (const placed of high) {
    const value = tileValue(placed.tile);
    let nearest = FAR;
    for (const other of high) {
      if (other === placed) continue;
      const step = Math.abs(tileValue(other.tile) - value);
      if (step <= 1) nearest = Math.min(nearest, gapBetween(placed, other) + step * W.side * 5);
    }
    worth -= (W.lonely * nearest + W.crowd * 3 + W.depth * (grid.length - 1 - placed.row)) * (value - 2);
    mass += 1 << value;
  }
  grid.forEach((tiles, row) => {
    tiles.forEach((tile, col) => {
      const value = tileValue(tile);
      const right = tiles[col + 1];
      const below = grid[row + 1]?.[col];
      if (right) worth -= W.rough * Math.abs(value - tileValue(right));
      if (below) worth -= W.rough * Math.abs(value - tileValue(below));
    });
  });
  return worth + W.mass * Math.sqrt(mass);
}

function sumOf(group: readonly PlacedTile[]): number {
  let sum = 0;
  for (const { tile } of group) sum += tileValue(tile);
  return sum;
}

/** The most that a tile could come to: with its group if that can be joined, and with its kin nearby. */
function reachOf(leader: PlacedTile, kin: readonly PlacedTile[], groups: Groups): number {
  const own = tileValue(leader.tile);
  const group = groups.find((each) => each.some(({ row, col }) => row === leader.row && col === leader.col));
  let nearby = 0;
  for (const other of kin) {
    if (other !== leader) nearby += tileValue(other.tile) / (1 + gapBetween(leader, other) ** 2);
  }
  return own + W.ready * (group ? sumOf(group) - own : 0) + W.near * nearby * 0.5;
}

function leaderOf(tiles: readonly PlacedTile[]): PlacedTile | undefined {
  let leader = tiles[0];
  for (const placed of tiles) if (leader && tileValue(placed.tile) > tileValue(leader.tile)) leader = placed;
  return leader;
}

export function recordProspects({ grid }: LoloState, groups: Groups): number {
  const leader = leaderOf(tilesWhere(grid, (tile) => tileValue(tile) > 1));
  if (!leader) return 0;
  const kin = tilesWhere(grid, (tile) => typeOf(tile) === typeOf(leader.tile));
  return reachOf(leader, kin, groups) + W.gather * sumOf(kin) + leader.row;
}

export function objectiveProspects(state: LoloState, groups: Groups): number {
  let worth = 0;
  const served: unknown[] = [];
  for (const { tile, isCleared } of state.objectives) {
    const target = tileValue(tile);
    if (isCleared) worth += target * 1.3 + 4;
    if (isCleared || served.includes(typeOf(tile))) continue;
    served.push(typeOf(tile));
    const kin = tilesWhere(state.grid, (each) => typeOf(tile) === 'max' || typeOf(each) === typeOf(tile));
    const leader = leaderOf(kin);
    if (leader) worth += Math.min(target, reachOf(leader, kin, groups));
  }
  return worth;
}
