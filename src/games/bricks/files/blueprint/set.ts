import type { Blueprint, Cells, Sheet, SheetField, Written } from '../../../../cartridge/blueprint.ts';
import type { SourceFile } from '../../../../cartridge/cartridge.ts';
import { tidyName } from '../../../../formats/names.ts';
import { cellsOf, Manuscript, textIn } from '../../../../formats/sheet.ts';
import { GROWN_KINDS, PAINT_KINDS } from '../../rules/brick-kinds.ts';
import type { BricksTypes } from '../../rules/game.ts';
import type { Layout } from '../../rules/layout.ts';
import {
  MAX_SET_LEVELS,
  MAX_SET_NAME_LENGTH,
  SET_COLUMNS,
  SET_ROWS,
  type SetLevel,
} from '../../rules/set.ts';
import { kindOf } from '../read.ts';
import { readSet } from '../set.ts';
import { BONUS_GRID, BRICK_GRID, EMPTY_ROW, LEVEL_HEADING } from '../set-rows.ts';
import { BONUS_LAYER, BRICK_ASPECT, brickLayer } from './looks.ts';

const VERSION_LINE = 'Version: 1.00';

const FIRST_LEVEL: SetLevel = {
  name: 'Toadstool',
  author: '',
  layout: [
    '..............',
    '.....dddd.....',
    '...ddjdddjd...',
    '..dddd**dddd..',
    '.ddjddddddjdd.',
    '.ddddjddjdddd.',
    '..eeeeeeeeee..',
    '......jj......',
    '......jj......',
    '.f...jjjj...f.',
    '.ff.ffffff.ff.',
  ],
  bonuses: [
    '..............',
    '..............',
    '.....b...3....',
    '..............',
    '...p......m...',
    '.....2..b.....',
    '..............',
    '..............',
    '..............',
    '.+..........s.',
  ],
};

const FIELDS: readonly SheetField[] = [
  { id: 'name', label: 'Name', kind: 'text', maxLength: MAX_SET_NAME_LENGTH },
  { id: 'author', label: 'Author', kind: 'text', maxLength: MAX_SET_NAME_LENGTH },
];

const BRICK_LAYER = brickLayer({
  Paint: PAINT_KINDS,
  Tough: ['a', 'b', 'c', 'v', 'x', 'y', 'z'],
  Lively: ['*', '!'],
  Walls: ['#', '@', 'E'],
  Grown: GROWN_KINDS,
});

function fullGrid(rows: Layout): Cells {
  return cellsOf(Array.from({ length: SET_ROWS }, (_, row) => rows[row] ?? EMPTY_ROW));
}

function sheetOf({ name, author, layout, bonuses }: SetLevel): Sheet {
  return { layers: [fullGrid(layout), fullGrid(bonuses)], values: { name, author } };
}

function write(sheets: readonly Sheet[]): Written {
  const manuscript = new Manuscript();
  manuscript.addLines(0, VERSION_LINE);
  for (const [index, { layers, values }] of sheets.entries()) {
    const lineOf = (id: string): string => tidyName(textIn(values, id), MAX_SET_NAME_LENGTH);
    manuscript.addLines(index, LEVEL_HEADING, lineOf('author'), lineOf('name'));
    for (const [layer, { heading }] of [BRICK_GRID, BONUS_GRID].entries()) {
      manuscript.addLines(index, heading);
      for (const [y, row] of (layers[layer] ?? fullGrid([])).entries()) manuscript.addRow(index, y, row);
    }
  }
  return manuscript;
}

function open(file: SourceFile): Sheet[] | undefined {
  return kindOf(file) === 'set' ? readSet(file).levels.map(sheetOf) : undefined;
}

export const SET_BLUEPRINT: Blueprint<BricksTypes> = {
  id: 'set',
  name: 'LBreakout set',
  about: 'Many levels, with every kind of brick and the bonuses that you hide in them',
  sheetName: 'level',
  maxSheets: MAX_SET_LEVELS,
  extension: '',
  columns: { min: SET_COLUMNS, max: SET_COLUMNS },
  rows: { min: SET_ROWS, max: SET_ROWS },
  cellAspect: BRICK_ASPECT,
  layers: [BRICK_LAYER, BONUS_LAYER],
  fields: () => FIELDS,
  newSheet: () => sheetOf(FIRST_LEVEL),
  write,
  open,
};
