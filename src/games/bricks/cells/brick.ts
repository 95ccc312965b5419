import { DOTS_PER_CELL, fillDots } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { type Colour, shade, tint } from '../../../draw/colour.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { BRICK_COLOURS } from '../look.ts';
import { BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import { type Bevelled, FINISHES, type Flat } from './brick-finishes.ts';

export interface BrickLook {
  readonly kind: BrickKind;
  /** What a rainbow brick shows just now. */
  readonly strength: number;
  readonly isDark: boolean;
  /** Just struck. */
  readonly isLit?: boolean;
}

const DARK_SQUARE = 0.17;
const HIGHLIGHT = 0.45;
const SHADOW = 0.36;
const SEAM = 0.34;
const MORTAR = 0.55;
const ENGRAVING = 0.88;
const STRUCK = 0.75;
/** Narrower bricks give every column but the last to their mark. */
const MIN_BEVELLED_COLUMNS = 5;
/** Narrower bricks are the bare pixels of a thumbnail. */
const MIN_DETAILED_COLUMNS = 3;

/** Bricks alternate light and dark like a chessboard, which parts them without spending a row. */
export function isDarkSquare({ x, y }: Point, brickLength: number): boolean {
  return (Math.floor(x / brickLength) + y) % 2 === 0;
}

/** The box is in dots, and may be of any size down to a single one. An invisible brick shows only when struck. */
export function drawBrick(surface: CellSurface, box: Box, look: BrickLook): void {
  if (BRICKS[look.kind].hides && !look.isLit) return;
  const finish = FINISHES[look.kind];
  if ('marks' in finish) drawBevelled(surface, box, look, finish);
  else drawFlat(surface, box, look, finish);
}

/** The rows of cells that a box of dots fills from top to bottom. */
function wholeRowsOf({ y, height }: Box): number[] {
  const first = Math.ceil(y / DOTS_PER_CELL);
  const end = Math.floor((y + height) / DOTS_PER_CELL);
  return Array.from({ length: end - first }, (_, row) => first + row);
}

function drawFlat(surface: CellSurface, box: Box, { kind, isLit }: BrickLook, { texture, ink }: Flat): void {
  const { x, width } = box;
  const face = isLit ? tint(BRICK_COLOURS[kind], STRUCK) : BRICK_COLOURS[kind];
  fillDots(surface, box, face);
  if (width < MIN_DETAILED_COLUMNS) return;
  const rows = wholeRowsOf(box);
  for (const row of rows) {
    if (texture) {
      surface.text(x, row, ''.padEnd(width, texture), ink ?? shade(face, MORTAR));
    } else {
      // In a brick of an odd height, every other row's seam would cross its face.
      const foot = row === rows.at(-1) && box.height % DOTS_PER_CELL === 0 ? '▁' : ' ';
      surface.text(x, row, '▕'.padStart(width, foot), shade(face, SEAM));
    }
  }
}

function drawBevelled(surface: CellSurface, box: Box, look: BrickLook, finish: Bevelled): void {
  const { x, y, width, height } = box;
  const faces = Array.from({ length: width }, (_, column) => faceOf(look, finish, (column + 0.5) / width));
  // Only a brick of whole cells can end in a thin gap. Any other ends in a darker column.
  const isWholeCells = y % DOTS_PER_CELL === 0 && height % DOTS_PER_CELL === 0;
  faces.forEach((face, column) => {
    const isLast = column === width - 1 && width >= MIN_DETAILED_COLUMNS;
    if (isLast && isWholeCells) drawGappedEnd(surface, { ...box, x: x + column }, face);
    else fillDots(surface, { x: x + column, y, width: 1, height }, isLast ? shade(face, SHADOW) : face);
  });

  const rows = wholeRowsOf(box);
  if (width >= MIN_BEVELLED_COLUMNS) {
    for (const row of rows) surface.put(x, row, '▎', tint(faceOf(look, finish, 0.5 / width), HIGHLIGHT));
  }
  const middleRow = rows[(rows.length - 1) >> 1];
  if (middleRow !== undefined) drawMark(surface, { ...box, y: middleRow }, look, finish);
}

function faceOf({ kind, isDark, isLit }: BrickLook, { stripes }: Bevelled, along: number): Colour {
  const colour = stripes?.[Math.floor(along * stripes.length)] ?? BRICK_COLOURS[kind];
  if (isLit) return tint(colour, STRUCK);
  return isDark ? shade(colour, DARK_SQUARE) : colour;
}

function drawGappedEnd(surface: CellSurface, { x, y, height }: Box, face: Colour): void {
  for (let dot = y; dot < y + height; dot += DOTS_PER_CELL) surface.put(x, dot / DOTS_PER_CELL, '▊', face);
}

function drawMark(surface: CellSurface, { x, y, width }: Box, look: BrickLook, finish: Bevelled): void {
  const { marks, ink = shade(BRICK_COLOURS[look.kind], ENGRAVING) } = finish;
  const room = width - (width >= MIN_BEVELLED_COLUMNS ? 2 : 1);
  const mark = marks.find(({ length }) => length <= room)?.replace('#', String(look.strength)) ?? '';
  surface.text(x + ((width - mark.length) >> 1), y, mark, ink);
}
