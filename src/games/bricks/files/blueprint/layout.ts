import type { Blueprint, Sheet, Written } from '../../../../cartridge/blueprint.ts';
import type { SourceFile } from '../../../../cartridge/cartridge.ts';
import { cellsOf, Manuscript } from '../../../../formats/sheet.ts';
import { CLASSIC_KINDS } from '../../rules/brick-kinds.ts';
import type { BricksTypes } from '../../rules/game.ts';
import { countBreakable, type Layout, MAX_LAYOUT_COLUMNS, MAX_LAYOUT_ROWS } from '../../rules/layout.ts';
import { layoutLikeness, readLayout } from '../layout.ts';
import { kindOf } from '../read.ts';
import { BRICK_ASPECT, brickLayer } from './looks.ts';

/** A butterfly. */
const FIRST_LAYOUT: Layout = [
  '.............',
  '.33..6.6..33.',
  '3223..4..3223',
  '32522.4.22523',
  '.32211411223.',
  '...1114111...',
  '..221.4.122..',
  '..26.....62..',
  '.............',
  '.............',
  '.............',
  '.............',
  '.............',
];

function sheetOf(layout: Layout): Sheet {
  return { layers: [cellsOf(layout)], values: {} };
}

function write([sheet]: readonly Sheet[]): Written {
  const manuscript = new Manuscript();
  for (const [y, row] of (sheet?.layers[0] ?? []).entries()) manuscript.addRow(0, y, row);
  return manuscript;
}

function open(file: SourceFile): Sheet[] | undefined {
  const isLayout = kindOf(file) === 'layout' && layoutLikeness(file) > 0;
  return isLayout ? [sheetOf(readLayout(file).layout)] : undefined;
}

export const LAYOUT_BLUEPRINT: Blueprint<BricksTypes> = {
  id: 'layout',
  name: 'Brick layout',
  about: 'One wall for Classic, which comes down as you play',
  sheetName: 'layout',
  maxSheets: 1,
  extension: '.txt',
  columns: { min: 1, max: MAX_LAYOUT_COLUMNS },
  rows: { min: 1, max: MAX_LAYOUT_ROWS },
  cellAspect: BRICK_ASPECT,
  layers: [brickLayer({ Bricks: CLASSIC_KINDS })],
  fields: () => [],
  newSheet: () => sheetOf(FIRST_LAYOUT),
  write,
  open,
  whyUnplayable: ({ layers: [cells = []] }) =>
    countBreakable(cells.map((row) => row.join(''))) === 0 ? 'it has nothing to break' : undefined,
  isCleared: (state) => state.level > 0,
};
