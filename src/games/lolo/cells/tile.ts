// One tile: a slab, and what is written on it.
import { drawSprite } from '../../../draw/cells/dots.ts';
import { drawLettering, letteringWidth, SMALL_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Box } from '../../../engine/geometry.ts';
import { lookOf, showsValue } from '../look.ts';
import { type Tile, tileValue, typeOf } from '../rules/grid.ts';
import { labelOf } from './label.ts';
import { middleOf, TALL_ROWS } from './lattice.ts';
import { MARK_COLUMNS } from './marks.ts';
import { type Paint, paintOf, type Standing } from './paint.ts';
import { SHAPES } from './shapes.ts';

/** From this height, a tile has its shape or number drawn in dots. */
const EMBLEM_ROWS = 5;
export const CHIP_COLUMNS = 5;

/** Where a slab runs on into the next one. */
export interface Seams {
  readonly above: boolean;
  readonly below: boolean;
}

export interface Labelling {
  readonly numbered: boolean;
  /** The most that a label takes. By default, its tile's whole face. */
  readonly labelColumns?: number;
}

export function drawSlab(surface: CellSurface, box: Box, paint: Paint, { above, below }: Seams): void {
  const { x, y, width, height } = box;
  const isTall = height >= TALL_ROWS;
  const hasTop = isTall && !above;
  const hasLip = height > 1 && !below;
  const first = hasTop ? y + 1 : y;
  const last = y + height - 1;
  surface.fill({ x, y: first, width, height: (hasLip && !isTall ? last : last + 1) - first }, paint.face);
  if (hasTop) surface.text(x, y, '▃'.repeat(width), paint.face);
  if (hasLip) surface.text(x, last, (isTall ? '▂' : '▀').repeat(width), paint.lip);
}

/** Returns the columns that the writing takes in the tile's middle row. */
export function drawWriting(
  surface: CellSurface,
  face: Box,
  tile: Tile,
  { numbered, labelColumns = face.width }: Labelling,
  paint: Paint,
): number {
  const label = labelOf(tile, numbered, labelColumns);
  const { x, y } = middleOf(face);
  const start = x - (label.length >> 1);
  const hasPlate = !numbered && showsValue(tile, numbered) && face.height >= TALL_ROWS;
  const { ink, paper } = hasPlate ? paint.plate : { ink: paint.ink, paper: paint.face };
  if (face.height < EMBLEM_ROWS) {
    surface.text(start, y, label, ink, paper);
    return label.length;
  }
  // Dots are hard to read in ASCII, so the label is written out too: on its plate, or as a card's index.
  if (hasPlate) surface.text(start, face.y + face.height - 1, label, ink, paper);
  else surface.text(face.x + Math.max(0, 2 - label.length), face.y + 1, label, ink, paper);
  return drawEmblem(surface, face, tile, numbered, paint);
}

/** The tile's value where it shows one that fits, and otherwise its shape. Returns the width. */
function drawEmblem(surface: CellSurface, face: Box, tile: Tile, numbered: boolean, { ink }: Paint): number {
  const { x } = middleOf(face);
  // On the lowest tiles with emblems, the middle would touch a plate.
  const lift = face.height === EMBLEM_ROWS ? 1 : 0;
  const y = 2 * face.y + face.height - (SMALL_FONT.height >> 1) - lift;
  const digits = String(tileValue(tile));
  const width = letteringWidth(digits, { font: SMALL_FONT });
  if (showsValue(tile, numbered) && width + MARK_COLUMNS <= face.width) {
    drawLettering(surface, digits, { x: x - (width >> 1), y }, { font: SMALL_FONT, bands: [ink] });
    return width;
  }
  const { emblem } = SHAPES[lookOf(typeOf(tile)).shape];
  drawSprite(surface, emblem, { x: x - (emblem.width >> 1), y }, { '#': ink });
  return emblem.width;
}

/** A tile's label on one row, padded with its face. */
export function chipText(tile: Tile, numbered: boolean, mostColumns: number): string {
  const label = labelOf(tile, numbered, mostColumns - 2);
  const padding = Math.max(2, CHIP_COLUMNS - label.length);
  return ' '.repeat(padding >> 1) + label + ' '.repeat(padding - (padding >> 1));
}

/** A tile among words. Returns the column after it. */
export function drawChip(
  surface: CellSurface,
  { x, y, width }: Omit<Box, 'height'>,
  tile: Tile,
  numbered: boolean,
  standing: Standing = 'linked',
): number {
  const { ink, face } = paintOf(tile, standing);
  return surface.text(x, y, chipText(tile, numbered, width), ink, face);
}
