// One level of an LBreakout set. Only its position says what a line is: a name may look like anything.
import { FileFault, quote } from '../../../formats/fault.ts';
import { tidyName } from '../../../formats/names.ts';
import { EMPTY_CELL, type Layout } from '../rules/layout.ts';
import { MAX_SET_NAME_LENGTH, SET_ROWS, type SetLevel } from '../rules/set.ts';
import { BONUS_GRID, BRICK_GRID, EMPTY_ROW, isHeading, readRow, type SetGrid } from './set-rows.ts';

/** Lines, counted from the level's heading. */
export const BRICKS_OFFSET = 3;
const BONUS_OFFSET = BRICKS_OFFSET + 1 + SET_ROWS;
export const LINES_A_LEVEL = BONUS_OFFSET + 1 + SET_ROWS;

/** `lines` begin with the heading, at `firstLine`. Of a level that is cut off, those that are there are checked. */
export function readLevel(fileName: string, lines: readonly string[], firstLine: number): SetLevel {
  const [, author = '', name = ''] = lines;
  const mayBeShort = !lines.slice(BRICKS_OFFSET).some((text) => text.includes(EMPTY_CELL));

  function readGrid(grid: SetGrid, offset: number): Layout {
    const [heading = grid.heading, ...texts] = lines.slice(offset, offset + 1 + SET_ROWS);
    const line = firstLine + offset;
    if (!isHeading(heading, grid.heading)) {
      const above =
        grid === BRICK_GRID ? 'a line for the author and one for the name' : `${SET_ROWS} rows of bricks`;
      const problem = `expected ${quote(grid.heading)} after ${above}, found ${quote(heading)}`;
      throw new FileFault(fileName, problem, { line, column: 1 });
    }
    const rows = texts.map((text, row) =>
      readRow(text, grid, { fileName, line: line + 1 + row, row, mayBeShort }),
    );
    return rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
  }

  return {
    name: tidyName(name, MAX_SET_NAME_LENGTH),
    author: tidyName(author, MAX_SET_NAME_LENGTH),
    layout: readGrid(BRICK_GRID, BRICKS_OFFSET),
    bonuses: readGrid(BONUS_GRID, BONUS_OFFSET),
  };
}
