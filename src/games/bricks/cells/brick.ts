import { DOTS_PER_CELL, fillDots } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { type Colour, shade, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, TEXT, VIOLET } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { BRICK_COLOURS } from '../look.ts';
import type { BrickKind } from '../rules/brick-kinds.ts';

export interface BrickLook {
  readonly kind: BrickKind;
  /** What a rainbow brick shows just now. */
  readonly strength: number;
  readonly isDark: boolean;
  /** Just struck. */
  readonly isLit?: boolean;
}

interface Finish {
  /** From the widest. They tell kind and strength where there is no colour; `#` stands for the strength. */
  readonly marks: readonly string[];
  readonly ink?: Colour;
  readonly stripes?: readonly Colour[];
}

const FINISHES: Readonly<Record<BrickKind, Finish>> = {
  1: { marks: ['•'] },
  2: { marks: ['• •', '••', '2'] },
  3: { marks: ['• • •', '•••', '3'] },
  4: { marks: ['/////', '///', '//', '/'] },
  5: { marks: ['<<*>>', '<*>', '<>', '¤'], ink: TEXT },
  6: { marks: ['(#)', '~#', '~'], stripes: [CORAL, AMBER, GREEN, CYAN, VIOLET] },
};

const DARK_SQUARE = 0.17;
const HIGHLIGHT = 0.45;
const SHADOW = 0.36;
const ENGRAVING = 0.88;
const STRUCK = 0.75;
/** Narrower bricks give every column but the last to their mark. */
const MIN_BEVELLED_COLUMNS = 5;

/** Bricks alternate light and dark like a chessboard, which parts them without spending a row. */
export function isDarkSquare({ x, y }: Point, brickLength: number): boolean {
  return (Math.floor(x / brickLength) + y) % 2 === 0;
}

/** The box is in dots, and may be of any size down to a single one. */
export function drawBrick(surface: CellSurface, box: Box, look: BrickLook): void {
  const { x, y, width, height } = box;
  const faces = Array.from({ length: width }, (_, column) => faceOf(look, (column + 0.5) / width));
  // Only a brick of whole cells can end in a thin gap. Any other ends in a darker column.
  const isWholeCells = y % DOTS_PER_CELL === 0 && height % DOTS_PER_CELL === 0;
  faces.forEach((face, column) => {
    const isLast = column === width - 1 && width > 2;
    if (isLast && isWholeCells) drawGappedEnd(surface, { ...box, x: x + column }, face);
    else fillDots(surface, { x: x + column, y, width: 1, height }, isLast ? shade(face, SHADOW) : face);
  });

  const firstRow = Math.ceil(y / DOTS_PER_CELL);
  const endRow = Math.floor((y + height) / DOTS_PER_CELL);
  if (firstRow >= endRow) return;
  for (let row = firstRow; row < endRow && width >= MIN_BEVELLED_COLUMNS; row++) {
    surface.put(x, row, '▎', tint(faceOf(look, 0.5 / width), HIGHLIGHT));
  }
  drawMark(surface, { ...box, y: (firstRow + endRow - 1) >> 1 }, look);
}

function faceOf({ kind, isDark, isLit }: BrickLook, along: number): Colour {
  const { stripes } = FINISHES[kind];
  const colour = stripes?.[Math.floor(along * stripes.length)] ?? BRICK_COLOURS[kind];
  if (isLit) return tint(colour, STRUCK);
  return isDark ? shade(colour, DARK_SQUARE) : colour;
}

function drawGappedEnd(surface: CellSurface, { x, y, height }: Box, face: Colour): void {
  for (let dot = y; dot < y + height; dot += DOTS_PER_CELL) surface.put(x, dot / DOTS_PER_CELL, '▊', face);
}

function drawMark(surface: CellSurface, { x, y, width }: Box, { kind, strength }: BrickLook): void {
  const { marks, ink = shade(BRICK_COLOURS[kind], ENGRAVING) } = FINISHES[kind];
  const room = width - (width >= MIN_BEVELLED_COLUMNS ? 2 : 1);
  const mark = marks.find(({ length }) => length <= room)?.replace('#', String(strength)) ?? '';
  surface.text(x + ((width - mark.length) >> 1), y, mark, ink);
}
