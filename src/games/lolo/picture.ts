import type { Picture, Placed } from '../../cartridge/picture.ts';
import { isNumbered, tileFigure, tileOfFigure } from './look.ts';
import { columnsOf, type Grid, type PlacedTile } from './rules/grid.ts';
import { MODES, type ModeId } from './rules/modes.ts';

const TILE_CENTRE = 0.5;

/** In tiles. Its scenery is the least group, which says what to draw linked. */
export function pictureOf(grid: Grid, mode: ModeId, minGroup = MODES[mode].minGroup): Picture {
  const figures = grid.flatMap((tiles, row) =>
    tiles.map(
      (tile, col): Placed => [tileFigure(tile, isNumbered(mode)), col + TILE_CENTRE, row + TILE_CENTRE],
    ),
  );
  return { width: columnsOf(grid), height: grid.length, scenery: `groups-of-${minGroup}`, figures };
}

export interface PicturedBoard {
  /** A stored picture may have gaps, where it names a figure that is not known. */
  readonly tiles: readonly PlacedTile[];
  readonly numbered: boolean;
  readonly minGroup: number;
}

export function boardIn({ scenery, figures }: Picture): PicturedBoard {
  const known = figures.flatMap(([figure, x, y]) => {
    const found = tileOfFigure(figure);
    return found ? [{ ...found, row: Math.floor(y), col: Math.floor(x) }] : [];
  });
  return {
    tiles: known.map(({ tile, row, col }) => ({ tile, row, col })),
    numbered: known.some(({ numbered }) => numbered),
    minGroup: Number(/^groups-of-(\d+)$/.exec(scenery)?.[1] ?? MODES.regular.minGroup),
  };
}
