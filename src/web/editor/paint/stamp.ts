// One cell's figure and badge.
import type { CanvasArt, CanvasSurface } from '../../../cartridge/art.ts';
import type { CellLook } from '../../../cartridge/blueprint.ts';
import { blankSurface } from '../../../draw/canvas/areas.ts';
import { css } from '../../../draw/colour.ts';
import { INK, TEXT } from '../../../draw/palette.ts';
import type { Box, Size } from '../../../engine/geometry.ts';

/** Shares of a cell's height. */
const BADGE = { alone: 0.6, onFigure: 0.42, outline: 0.14 };
/** Where a badge stands on a figure, as a share of the cell each way. */
const BADGE_CORNER = 0.76;
/** Pixel art is drawn at whole multiples, so a small cell's is drawn larger and then shrunk. */
const LEAST_DRAWN_SIDE = 96;

/**
 * A figure is as wide as its cell. The square around it leaves room for its shadow, however flat the cell.
 * `stretch` makes it that much taller.
 */
export function stampOf(art: CanvasArt, look: CellLook, cell: Size, stretch = 1): HTMLCanvasElement {
  const side = Math.max(cell.width, cell.height);
  const height = Math.round(side * stretch);
  const stamp = blankSurface({ width: side, height });
  if (look.figure) {
    const drawnSide = Math.max(side, LEAST_DRAWN_SIDE);
    const drawn = blankSurface({ width: drawnSide, height: drawnSide });
    art.drawFigure(drawn, look.figure);
    stamp.context.imageSmoothingQuality = 'high';
    stamp.context.drawImage(drawn.canvas, 0, 0, side, height);
  }
  drawBadge(stamp, look, { x: (side - cell.width) / 2, y: (height - cell.height) / 2, ...cell });
  return stamp.canvas;
}

export function putStamp({ context }: CanvasSurface, stamp: HTMLCanvasElement, cell: Box): void {
  const x = Math.round(cell.x + (cell.width - stamp.width) / 2);
  context.drawImage(stamp, x, Math.round(cell.y + (cell.height - stamp.height) / 2));
}

function drawBadge({ context }: CanvasSurface, { badge, figure, colour = TEXT }: CellLook, cell: Box): void {
  if (!badge) return;
  const share = figure ? BADGE_CORNER : 1 / 2;
  const [x, y] = [cell.x + cell.width * share, cell.y + cell.height * share];
  context.font = `${Math.round(cell.height * (figure ? BADGE.onFigure : BADGE.alone))}px "Press Start 2P", monospace`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = cell.height * BADGE.outline;
  context.strokeStyle = css(INK);
  context.strokeText(badge, x, y);
  context.fillStyle = css(figure ? TEXT : colour);
  context.fillText(badge, x, y);
}
