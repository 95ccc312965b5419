import type { Position } from './rules/grid.ts';

/** What the controller keeps for the views. It is changed in place, and is no part of the rules. */
export interface Scene {
  /** The tile that is pointed at, if any. */
  cursor: Position | null;
  /** Whether keys put the cursor there. A mouse or a finger needs no mark of its own. */
  isKeyCursor: boolean;
  /** The next tile chosen is struck by lightning, not joined. */
  isArmed: boolean;
  /** The bot's advice, until the next move. */
  hint: Position | null;
  /** One for each player: "You" and "Bot", or "Player 1" and "Player 2". */
  readonly names: readonly string[];
}
