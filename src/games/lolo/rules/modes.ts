import { lookUpInRuns } from '../../../engine/kinds.ts';
import { LUCKY_7, MAKE_13, REGULAR, type TileRules, UNLIMITED } from './tile-rules.ts';

export const MODE_IDS = ['regular', 'make13', 'lucky7', 'unlimited', 'objective', 'sprint', 'duel'] as const;

export type ModeId = (typeof MODE_IDS)[number];

/** A mode as it is played without a file. A file may change all but its name, tiles and players. */
export interface ModeRules {
  readonly name: string;
  readonly tiles: TileRules;
  readonly players: number;
  readonly size: readonly [rows: number, columns: number];
  readonly minGroup: number;
  /** How many types spawn at the start. */
  readonly types: number;
  /** In joins. */
  readonly limit?: number;
}

const REGULAR_BOARD = { tiles: REGULAR, players: 1, size: [6, 6], minGroup: 3, types: 3 } as const;

export const MODES: Readonly<Record<ModeId, ModeRules>> = {
  regular: { name: 'Regular', ...REGULAR_BOARD },
  make13: { name: 'Make 13', tiles: MAKE_13, players: 1, size: [6, 6], minGroup: 2, types: 4 },
  lucky7: { name: 'Lucky 7', tiles: LUCKY_7, players: 1, size: [6, 6], minGroup: 3, types: 4 },
  unlimited: { name: 'Unlimited', tiles: UNLIMITED, players: 1, size: [8, 8], minGroup: 3, types: 4 },
  objective: { name: 'Objective', ...REGULAR_BOARD },
  sprint: { name: 'Sprint', ...REGULAR_BOARD, limit: 100 },
  // Rivals leave each other as little as they can, which soon chokes a smaller board.
  duel: { name: 'Duel', ...REGULAR_BOARD, size: [8, 8], players: 2, limit: 60 },
};

/** For what is asked at every move. */
export const rulesOfMode = lookUpInRuns(MODES, 'regular');

export const STARTING_LIGHTNING = 1;
export const JOINS_PER_LIGHTNING = 20;

/** The values of a duel's `rival` option. It says who sits in the second seat. */
export const RIVAL = { person: 0, bot: 1 } as const;
