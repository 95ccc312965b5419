import { playableGroups } from '../rules/groups.ts';
import type { ModeId } from '../rules/modes.ts';
import type { LoloState } from '../rules/state.ts';
import { objectiveProspects, recordProspects } from './growth.ts';
import { duelProspects, ladderProspects, maxTileProspects } from './prospects.ts';
import type { Groups } from './survey.ts';

/** What matters in a mode. */
interface Taste {
  /** The worth of a point scored. */
  readonly point: number;
  /** The cost of a board with no group left. It falls away quickly as groups are added. */
  readonly danger: number;
  /** The worth of the last lightning. Each one more is worth less. */
  readonly lightning: number;
  prospects(state: LoloState, groups: Groups, seat: number): number;
}

/** More than any board's prospects. */
const GAME_WORTH = 10_000;

const TASTES: Readonly<Record<ModeId, Taste>> = {
  regular: { point: 1, danger: 90, lightning: 60, prospects: maxTileProspects },
  make13: { point: 0, danger: 100, lightning: 0, prospects: ladderProspects },
  lucky7: { point: 0.2, danger: 200, lightning: 80, prospects: ladderProspects },
  unlimited: { point: 0.2, danger: 40, lightning: 20, prospects: recordProspects },
  objective: { point: 0.02, danger: 6, lightning: 4, prospects: objectiveProspects },
  sprint: { point: 1, danger: 80, lightning: 40, prospects: maxTileProspects },
  duel: { point: 1, danger: 30, lightning: 20, prospects: duelProspects },
};

/** How good a position is for the player in a seat. Only the differences between positions mean anything. */
export function appraise(state: LoloState, seat: number): number {
  const taste = TASTES[state.mode];
  let lead = 0;
  for (const [index, { score }] of state.players.entries()) lead += index === seat ? score : -score;
  if (state.outcome !== 'unfinished') {
    // A rival who choked the board as soon as they led would be no fun, so only a full duel counts as won.
    const isWinner =
      state.players.length > 1 ? lead > 0 && state.ending === 'out-of-moves' : state.outcome === 'won';
    return taste.point * lead + (isWinner ? GAME_WORTH : -GAME_WORTH);
  }
  const groups = playableGroups(state.grid, state.minGroup);
  const danger = taste.danger / (1 + groups.length);
  const lightning = taste.lightning * Math.sqrt(state.players[seat]?.lightning ?? 0);
  return taste.point * lead + taste.prospects(state, groups, seat) + lightning - danger;
}
