// Ways of looking at a board that the bot's judgements share.
import { type Grid, type PlacedTile, type Position, type Tile, tileValue } from '../rules/grid.ts';

export type Groups = readonly (readonly PlacedTile[])[];

/** Tiles with a wider gap than this are of no use to each other. */
export const FAR = 4;

export function tilesWhere(grid: Grid, isWanted: (tile: Tile) => boolean): PlacedTile[] {
  const found: PlacedTile[] = [];
  grid.forEach((tiles, row) => {
    tiles.forEach((tile, col) => {
      if (isWanted(tile)) found.push({ row, col, tile });
    });
  });
  return found;
}

/** How hard two tiles are to bring together: 0 for neighbours. Tiles fall, so a row counts half a column. */
export function gapBetween(one: Position, other: Position): number {
  const columns = Math.abs(one.col - other.col);
  const rows = Math.abs(one.row - other.row);
  return columns + rows === 1 ? 0 : Math.max(0, columns - 1) + rows / 2;
}

export function gapToNearest(one: PlacedTile, others: readonly PlacedTile[]): number {
  let nearest = FAR;
  for (const other of others) if (other !== one) nearest = Math.min(nearest, gapBetween(one, other));
  return nearest;
}

/** Of equals the lowest, which has the others yet to fall on it. */
export function heaviestOf(tiles: readonly PlacedTile[]): PlacedTile | undefined {
  let heaviest = tiles[0];
  for (const each of tiles) if (heaviest && tileValue(each.tile) >= tileValue(heaviest.tile)) heaviest = each;
  return heaviest;
}

export function groupHolding(groups: Groups, { row, col }: Position): readonly PlacedTile[] | undefined {
  return groups.find((group) => group.some((member) => member.row === row && member.col === col));
}
