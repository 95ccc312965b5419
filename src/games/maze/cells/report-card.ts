import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { drawLettering, letteringWidth, SMALL_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText, outline, rightText } from '../../../draw/cells/widgets.ts';
import { type Colour, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, ORANGE, TEXT } from '../../../draw/palette.ts';
import type { Grade } from '../rules/grades.ts';
import type { Report } from '../rules/state.ts';
import { marksOf } from '../wording.ts';
import { PAINTS } from './sprites/paints.ts';

/** It is chalked on a board: red ink on paper would vanish without colour. */
const SLATE = 0x16382c;
const CHALK = 0xb8d8c4;
const CARD = { width: 54, height: 14 };
/** In columns. */
const MARKS = { left: 4, right: 30 };
const GRADE_MIDDLE = 42;
const ROWS = { name: 2, marks: 4, remark: 11 };

const VERDICTS: Readonly<Record<Grade, readonly [remark: string, colour: Colour]>> = {
  'A+': ['Top of the class!', AMBER],
  A: ['Excellent work.', GREEN],
  B: ['A good effort.', CYAN],
  C: ['Could try harder.', TEXT],
  D: ['Easily distracted.', ORANGE],
  F: ['See me after class.', CORAL],
};

function drawMarks(card: CellSurface, report: Report): void {
  const marks = [...marksOf(report), ['Grade', report.grade] as const];
  for (const [row, [name, value]] of marks.entries()) {
    card.text(MARKS.left, ROWS.marks + row, name, CHALK);
    rightText(card, MARKS.right, ROWS.marks + row, value, TEXT);
  }
}

export function drawReportCard(surface: CellSurface, report: Report): void {
  const corner = { x: (surface.width - CARD.width) >> 1, y: (surface.height - CARD.height) >> 1 };
  const card = surface.region({ ...corner, ...CARD });
  const [remark, colour] = VERDICTS[report.grade];
  card.clear(SLATE);
  centredText(card, ROWS.name, `Floor ${report.floor}: ${report.name}`, TEXT);
  outline(card, { x: 0, y: 0, ...CARD }, PAINTS.N, 'heavy');
  centredText(card, 0, ' REPORT CARD ', INK, AMBER);
  drawMarks(card, report);
  const style = { font: SMALL_FONT, bands: [tint(colour, 0.4), colour, colour], scale: 2 } as const;
  const left = GRADE_MIDDLE - (letteringWidth(report.grade, style) >> 1);
  drawLettering(card, report.grade, { x: left, y: ROWS.marks * DOTS_PER_CELL }, style);
  centredText(card, ROWS.remark, remark, colour);
}
