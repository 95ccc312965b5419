// One of a level's two grids in an LBreakout set: its bricks, or its bonuses.
import { FileFault, quote } from '../../../formats/fault.ts';
import { EMPTY_CELL } from '../rules/layout.ts';
import { SET_BONUS_CHARACTERS, SET_BRICK_CHARACTERS, SET_COLUMNS, SET_ROWS } from '../rules/set.ts';

export const LEVEL_HEADING = 'Level:';
export const EMPTY_ROW = EMPTY_CELL.repeat(SET_COLUMNS);

export interface SetGrid {
  /** The line above it. */
  readonly heading: string;
  /** What one of its characters stands for. */
  readonly thing: string;
  readonly characters: string;
  /** Finds a character that has no place in it. */
  readonly stranger: RegExp;
}

function gridOf(heading: string, thing: string, characters: string): SetGrid {
  const escaped = (EMPTY_CELL + characters).replace(/\W/g, '\\$&');
  return { heading, thing, characters, stranger: new RegExp(`[^${escaped}]`) };
}

export const BRICK_GRID = gridOf('Bricks:', 'brick', SET_BRICK_CHARACTERS);
export const BONUS_GRID = gridOf('Bonus:', 'bonus', SET_BONUS_CHARACTERS);

const HEADINGS = [LEVEL_HEADING, BRICK_GRID.heading, BONUS_GRID.heading];
/** Real sets have rows with one character too many, which LBreakout ignores. */
const LONGEST_ROW = SET_COLUMNS + 1;

export function isHeading(text: string, heading: string): boolean {
  return text.trim().toLowerCase() === heading.toLowerCase();
}

export interface RowPlace {
  readonly fileName: string;
  readonly line: number;
  /** In its grid, from 0. */
  readonly row: number;
  /** Where empty cells are spaces, an editor may have stripped those that end a row. */
  readonly mayBeShort: boolean;
}

export function readRow(text: string, grid: SetGrid, place: RowPlace): string {
  const row = text.slice(0, SET_COLUMNS).replace(/[ \xa0]/g, EMPTY_CELL);
  const stranger = row.search(grid.stranger);
  const { length } = text.trimEnd();
  const isOfLength = length <= LONGEST_ROW && (row.length === SET_COLUMNS || place.mayBeShort);
  if (stranger < 0 && isOfLength) return row.padEnd(SET_COLUMNS, EMPTY_CELL);

  const { fileName, line } = place;
  if (HEADINGS.some((heading) => isHeading(text, heading))) {
    const problem = `expected ${SET_ROWS} rows under ${quote(grid.heading)}, found ${place.row}`;
    throw new FileFault(fileName, problem, { line, column: 1 });
  }
  if (stranger >= 0) {
    const [found = ''] = text.slice(stranger);
    const expected = `a ${grid.thing} (one of ${grid.characters}) or "${EMPTY_CELL}" for none`;
    throw new FileFault(fileName, `expected ${expected}, found ${quote(found)}`, {
      line,
      column: stranger + 1,
    });
  }
  const problem = `expected a row of ${SET_COLUMNS} characters, found ${length}`;
  throw new FileFault(fileName, problem, { line, column: Math.min(length, SET_COLUMNS) + 1 });
}
