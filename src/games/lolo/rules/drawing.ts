// Tiles as text, so that a board can be drawn in the source.
import { MAX_TILE, type Tile } from './grid.ts';

const TYPE_LETTERS = 'abcdefghijklm';

/** `b` is a tile of type 2, `b15` one with the value 15, `*` a max tile, and `6` has 6 as type and value. */
function tileOf(word: string): Tile {
  if (word === '*') return MAX_TILE;
  const type = TYPE_LETTERS.indexOf(word.charAt(0)) + 1;
  return type > 0 ? [type, Number(word.slice(1) || 1)] : [Number(word), Number(word)];
}

/** Tiles with spaces between them. */
export function tilesOf(line: string): Tile[] {
  return line.trim().split(/ +/).map(tileOf);
}

/** A line for each row. */
export function gridOf(drawing: string): Tile[][] {
  return drawing.trim().split('\n').map(tilesOf);
}
