import { type Colour, shade, tint } from '../colour.ts';
import { INK } from '../palette.ts';
import { DOTS_PER_CELL, fillDots } from './dots.ts';
import { drawLettering, letteringWidth, SMALL_FONT } from './font.ts';
import { CellBuffer, type CellSurface } from './surface.ts';

export const HEADLINE_ROWS = 3;
/** In columns. */
const PLATE_MARGIN = 2;

/**
 * A banner's large words, centred. Whole cells are blocks of ink, not paper:
 * in plain ASCII all of a letter must become characters.
 */
export function drawHeadline(surface: CellSurface, row: number, title: string, colour: Colour): void {
  const light = tint(colour, 0.4);
  const style = { font: SMALL_FONT, bands: [light, light, colour, colour, shade(colour, 0.2)] } as const;
  const sheet = new CellBuffer(letteringWidth(title, style), HEADLINE_ROWS);
  drawLettering(sheet.surface(), title, { x: 0, y: 0 }, style);
  const left = (surface.width - sheet.width) >> 1;
  drawLettering(surface, title, { x: left, y: row * DOTS_PER_CELL }, style);
  sheet.papers.forEach((paper, index) => {
    const [x, y] = [index % sheet.width, Math.floor(index / sheet.width)];
    if (paper !== INK) surface.put(left + x, row + y, '█', paper, INK);
  });
}

/** On a dark plate: thin letters cannot be read over scenery. */
export function drawPlatedHeadline(surface: CellSurface, row: number, title: string, colour: Colour): void {
  const width = letteringWidth(title, { font: SMALL_FONT }) + 2 * PLATE_MARGIN;
  const plate = {
    x: (surface.width - width) >> 1,
    y: row * DOTS_PER_CELL - 1,
    width,
    height: HEADLINE_ROWS * DOTS_PER_CELL + 1,
  };
  fillDots(surface, plate, INK);
  drawHeadline(surface, row, title, colour);
}
