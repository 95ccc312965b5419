import { type PlacedTile, type Tile, tileValue, typeOf } from './grid.ts';
import { groupAt } from './groups.ts';
import { rulesOfMode } from './modes.ts';
import { type LoloState, type Objective, playerToMove } from './state.ts';
import type { Merger } from './tile-rules.ts';

export interface LegalJoin extends Merger {
  readonly isLegal: true;
  /** The chosen tile first, then the others, nearest first. */
  readonly group: readonly PlacedTile[];
  /** The index of the objective that it clears. */
  readonly objective: number | null;
}

interface IllegalJoin {
  readonly isLegal: false;
  /** Empty off the board. */
  readonly group: readonly PlacedTile[];
}

export type JoinPreview = LegalJoin | IllegalJoin;

export function meets(made: Tile, goal: Tile): boolean {
  return typeOf(made) === typeOf(goal) && tileValue(made) >= tileValue(goal);
}

/** The highest objective that the tile meets. */
function objectiveMet(objectives: readonly Objective[], made: Tile): number | null {
  if (objectives.length === 0) return null;
  let met = null;
  let highest = 0;
  for (const [index, { tile, isCleared }] of objectives.entries()) {
    const value = tileValue(tile);
    if (isCleared || !meets(made, tile) || value <= highest) continue;
    met = index;
    highest = value;
  }
  return met;
}

/** What joining at a position would do. It changes nothing, and the rules play exactly what it says. */
export function previewJoin(state: LoloState, row: number, col: number): JoinPreview {
  const group = groupAt(state.grid, row, col);
  const chosen = group[0];
  if (!chosen || group.length < state.minGroup) return { isLegal: false, group };
  const { score } = playerToMove(state);
  const { made, points, explodes } = rulesOfMode(state.mode).tiles.merge(chosen.tile, group, score);
  return { isLegal: true, group, made, points, explodes, objective: objectiveMet(state.objectives, made) };
}
