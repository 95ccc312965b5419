import type { Cell, Cells, Sheet, SheetField, Values, Written } from '../../../../cartridge/blueprint.ts';
import { Manuscript } from '../../../../formats/sheet.ts';
import type { ModeId } from '../../rules/modes.ts';
import { fields } from './fields.ts';
import { modeIn, NO_TILE, tileOfCell } from './tiles.ts';

const ONLY_SHEET = 0;

/** Plain JSON, laid out so that the grid looks like the board. With no tile at all, a board is dealt. */
export function write([sheet]: readonly Sheet[]): Written {
  const { layers: [cells = []] = [], values = {} } = sheet ?? {};
  const manuscript = new Manuscript();
  manuscript.addLines(ONLY_SHEET, '{', ...fields(values).flatMap((field) => linesFor(field, values)));
  if (cells.flat().every((cell) => cell === NO_TILE)) {
    manuscript.addLines(ONLY_SHEET, `  "size": [${cells.length}, ${cells[0]?.length ?? 0}]`);
  } else {
    addGrid(manuscript, cells, modeIn(values));
  }
  manuscript.addLines(ONLY_SHEET, '}');
  return manuscript;
}

function linesFor({ id }: SheetField, values: Values): string[] {
  const value = values[id];
  if (value === undefined || id === 'scoring') return [];
  if (typeof value !== 'object') return [`  "${id}": ${JSON.stringify(value)},`];
  return [`  "${id}": [${value.map((cell) => tileText(cell, modeIn(values))).join(', ')}],`];
}

function tileText(cell: Cell, mode: ModeId): string {
  return JSON.stringify(tileOfCell(cell, mode) ?? null).replace(',', ', ');
}

function addGrid(manuscript: Manuscript, cells: Cells, mode: ModeId): void {
  manuscript.addLines(ONLY_SHEET, '  "starting_grid": [');
  for (const [y, row] of cells.entries()) {
    const tiles = row.map((cell, x) => tileText(cell, mode) + (x < row.length - 1 ? ', ' : ''));
    manuscript.addRow(ONLY_SHEET, y, tiles, { before: '    [', after: y < cells.length - 1 ? '],' : ']' });
  }
  manuscript.addLines(ONLY_SHEET, '  ]');
}
