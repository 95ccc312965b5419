// Tiles and moves in words, for the panels and for a screen reader.
import { counted } from '../../formats/words.ts';
import { isNumbered, lookOf, showsValue } from './look.ts';
import { type Position, type Tile, tileAt, tileValue, typeOf } from './rules/grid.ts';
import { previewJoin } from './rules/preview.ts';
import type { LoloState } from './rules/state.ts';

/** "heart", "heart 12", "max star", or in the numbered modes "4". */
export function tileName({ mode }: LoloState, tile: Tile): string {
  const { shape } = lookOf(typeOf(tile));
  if (typeOf(tile) === 'max') return `max ${shape}`;
  if (isNumbered(mode)) return String(tileValue(tile));
  return showsValue(tile, false) ? `${shape} ${tileValue(tile)}` : shape;
}

export function whyNotJoined({ minGroup }: LoloState, groupSize: number): string {
  const found = groupSize === 1 ? 'This tile stands alone' : `This group has ${groupSize} tiles`;
  return `${found}, and a join needs at least ${minGroup} of one kind side by side.`;
}

/** The tile under the cursor, and what choosing it would do. */
export function describeTile(state: LoloState, { row, col }: Position): string {
  const tile = tileAt(state.grid, row, col);
  if (!tile) return '';
  const join = previewJoin(state, row, col);
  const prospect = join.isLegal
    ? `Joins ${join.group.length} into ${tileName(state, join.made)} for ${counted(join.points, 'point')}.`
    : 'Loose.';
  return `Row ${row + 1}, column ${col + 1}: ${tileName(state, tile)}. ${prospect}`;
}

/** The seats of a duel, where neither is known to be the player's. */
export const SEAT_NAMES: readonly string[] = ['Player 1', 'Player 2'];
