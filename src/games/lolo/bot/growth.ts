// The prospects of games about growing one tile: Unlimited and Objective. They count in tile values.
import { type Grid, type PlacedTile, type Tile, type TileType, tileValue, typeOf } from '../rules/grid.ts';
import { sumOf } from '../rules/groups.ts';
import { meets } from '../rules/preview.ts';
import type { LoloState, Objective } from '../rules/state.ts';
import { REGULAR } from '../rules/tile-rules.ts';
import { type Groups, gapBetween, groupHolding, heaviestOf, tilesWhere } from './survey.ts';

/** The share of another tile's value that the heaviest can count on: for its type, its closeness and its group. */
const SHARE = { kin: 0.1, beside: 0.3, grouped: 0.7 };
/** Beyond an objective's own value: for being one join away, and more again for being cleared. */
const WORTH_OF_DUE = 4;
const WORTH_OF_CLEARED = 8;

function kinOf(grid: Grid, type: TileType): PlacedTile[] {
  return tilesWhere(grid, (tile) => typeOf(tile) === type);
}

/** The value of the heaviest of some tiles, with a share of what it may yet gather from the others. */
function reachOf(kin: readonly PlacedTile[], groups: Groups): number {
  const leader = heaviestOf(kin);
  if (!leader) return 0;
  const group = groupHolding(groups, leader);
  const own = tileValue(leader.tile);
  let reach = own + (group ? SHARE.grouped * (sumOf(group) - own) : 0);
  for (const other of kin) {
    const gap = gapBetween(leader, other);
    if (other !== leader) reach += tileValue(other.tile) * (SHARE.kin + SHARE.beside / (1 + (gap * gap) / 2));
  }
  return reach;
}

export function recordProspects({ grid }: LoloState, groups: Groups): number {
  const leader = heaviestOf(tilesWhere(grid, (tile) => tileValue(tile) > 1));
  return leader ? reachOf(kinOf(grid, typeOf(leader.tile)), groups) : 0;
}

/** Whether one join would clear an objective. */
function isDue(goal: Tile, groups: Groups): boolean {
  return groups.some((group) => {
    if (!group[0]) return false;
    const { made } = REGULAR.merge(group[0].tile, group, 0);
    return meets(made, goal);
  });
}

/** A growing tile leaves at the lowest objective of its type, so only that one can be worked towards. */
function isNext(goal: Tile, objectives: readonly Objective[]): boolean {
  return !objectives.some(
    ({ tile, isCleared }) => !isCleared && typeOf(tile) === typeOf(goal) && tileValue(tile) < tileValue(goal),
  );
}

/** Any type can grow into a max tile, and max tiles on the board can join into another. */
function progressToMaxTile({ grid, spawn, minGroup }: LoloState, groups: Groups): number {
  const reaches = spawn.map(([type]) => reachOf(kinOf(grid, type), groups) / (type === 'max' ? minGroup : 1));
  return Math.max(...reaches);
}

function progressTo(goal: Tile, state: LoloState, groups: Groups): number {
  if (isDue(goal, groups)) return tileValue(goal) + WORTH_OF_DUE;
  const type = typeOf(goal);
  const reach = type === 'max' ? progressToMaxTile(state, groups) : reachOf(kinOf(state.grid, type), groups);
  // Short of the join itself there is always more to gain, however much lies about.
  const surplus = Math.max(0, reach - tileValue(goal));
  return reach - surplus + (WORTH_OF_DUE * surplus) / (surplus + tileValue(goal));
}

export function objectiveProspects(state: LoloState, groups: Groups): number {
  let worth = 0;
  for (const { tile, isCleared } of state.objectives) {
    if (isCleared) worth += tileValue(tile) + WORTH_OF_DUE + WORTH_OF_CLEARED;
    else if (isNext(tile, state.objectives)) worth += progressTo(tile, state, groups);
  }
  return worth;
}
