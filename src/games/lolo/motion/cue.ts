import type { PlacedTile, Position } from '../rules/grid.ts';

type Moment<Type extends string, Details = unknown> = Readonly<{ type: Type } & Details>;

/** Something that the moving board has just shown, for a view to answer with sparks or a number. */
export type Cue =
  /** The group has met. `tile` is what it made, and `count` how many tiles that took. */
  | Moment<'merged', PlacedTile & { count: number; from: PlacedTile['tile']; points: number; player: number }>
  /** The tile has met an objective, of this index. */
  | Moment<'cleared', PlacedTile & { objective: number }>
  /** The lowest tile of a stack has come down, after so many rows. */
  | Moment<'landed', PlacedTile & { rows: number }>
  | Moment<'blasted', Position & { destroyed: readonly PlacedTile[] }>
  | Moment<'struck', PlacedTile>
  | Moment<'refused', { group: readonly PlacedTile[] }>
  /** These two come once the board stands still. */
  | Moment<'lightning-gained' | 'won'>;
