// A view can follow a move from its events alone. In order, and each only if it happens:
//   join, objective-cleared, fall, explosion, fall, lightning-gained, then stuck, won or lost;
//   lightning, fall, then stuck, won or lost.
// Every position is on the board as it stands when that event comes.
import type { PlacedTile, Position, Tile } from './grid.ts';
import type { Ending } from './state.ts';

type Happening<Type extends string, Details = unknown> = Readonly<{ type: Type } & Details>;

export interface Fall {
  readonly tile: Tile;
  readonly col: number;
  /** Rows. A fresh tile starts above the board, at -1 or higher up. */
  readonly from: number;
  readonly to: number;
}

/** Its position is the chosen tile's, where `made` stands until the board falls. */
interface Joining extends Position {
  /** The chosen tile first, then the others, nearest first. */
  group: readonly PlacedTile[];
  made: Tile;
  /** What the score rose by, an explosion's points included. */
  points: number;
  player: number;
}

export type InvalidReason =
  | 'off-board'
  | 'small-group'
  | 'no-lightning'
  /** Finishing, while there is still a join. */
  | 'not-stuck'
  /** The player to move gave no action. */
  | 'no-action';

export type LoloEvent =
  | Happening<'join', Joining>
  /** The joined `tile` leaves the board: at once, or in its explosion. `objective` is an index. */
  | Happening<'objective-cleared', PlacedTile & { objective: number }>
  /** Both lists go column by column, the lowest tile first. Tiles that stay put are in neither. */
  | Happening<'fall', { falls: readonly Fall[]; fresh: readonly Fall[] }>
  /** Where the joined tile landed. It is among the `destroyed`. */
  | Happening<'explosion', Position & { destroyed: readonly PlacedTile[] }>
  | Happening<'lightning', PlacedTile & { player: number }>
  | Happening<'lightning-gained', { player: number }>
  /** There is no join, but the player to move has lightning. */
  | Happening<'stuck'>
  /** Nothing changed. `group` is the group that was too small, and otherwise empty. */
  | Happening<'invalid', Position & { reason: InvalidReason; group: readonly PlacedTile[] }>
  | Happening<'won' | 'lost', { ending: Ending }>;

export type Emit = (event: LoloEvent) => void;
