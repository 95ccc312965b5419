import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { type GridFormat, gridLikeness, readGrid } from '../../../formats/grid.ts';
import { baseName } from '../../../formats/names.ts';
import { CLASSIC_KINDS } from '../rules/brick-kinds.ts';
import { EMPTY_CELL, type Layout, MAX_LAYOUT_COLUMNS, MAX_LAYOUT_ROWS } from '../rules/layout.ts';

/** Layouts are 13 by 13 by custom. */
export const USUAL_LAYOUT_SIZE = 13;

const LAYOUT_FORMAT: GridFormat = {
  empty: EMPTY_CELL,
  symbols: CLASSIC_KINDS.join(''),
  expected: `a brick (${CLASSIC_KINDS.join(' ')}) or "${EMPTY_CELL}" for none`,
  usualSize: USUAL_LAYOUT_SIZE,
  maxRows: MAX_LAYOUT_ROWS,
  maxColumns: MAX_LAYOUT_COLUMNS,
};

export interface LayoutFile {
  readonly name: string;
  readonly layout: Layout;
  readonly warnings: readonly string[];
}

export function readLayout(file: SourceFile): LayoutFile {
  const { rows, warnings } = readGrid(file, LAYOUT_FORMAT);
  return { name: file.name, layout: rows, warnings };
}

/** Every digit counts, since a layout that has 0 for empty deserves to be told so. */
export function layoutLikeness(file: SourceFile): number {
  return gridLikeness(file, { ...LAYOUT_FORMAT, symbols: '0123456789' });
}

export function isBossName(name: string): boolean {
  return /^boss(\.|$)/i.test(baseName(name));
}
