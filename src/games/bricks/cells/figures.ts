import type { Figure } from '../../../cartridge/picture.ts';
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GREEN, STEEL, TEXT, VIOLET, WHITE } from '../../../draw/palette.ts';
import { brickKindOf, powerOf } from '../look.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { drawBadge, portraitOf } from './bosses/portraits.ts';
import { drawBrick } from './brick.ts';
import { drawPill } from './capsule.ts';
import { drawShell } from './falling.ts';
import { drawBat } from './paddle.ts';

const PADDLE_COLUMNS = 7;

/** On one row, as it looks in play. */
export function drawFigure(surface: CellSurface, figure: Figure): void {
  const middle = { x: surface.width >> 1, y: surface.height >> 1 };
  const { x, y } = middle;
  const kind = brickKindOf(figure);
  const power = powerOf(figure);
  const portrait = portraitOf(figure);
  if (kind && BRICKS[kind].hides) {
    surface.text(x - 2, y, '┆ ? ┆', STEEL);
  } else if (kind) {
    const width = DEFAULT_CONFIG.brick_length;
    const box = { x: x - (width >> 1), y: y * DOTS_PER_CELL, width, height: DOTS_PER_CELL };
    drawBrick(surface, box, { kind, strength: BRICKS[kind].strength, isDark: false });
  } else if (power) {
    drawPill(surface, middle, power);
  } else if (portrait) {
    drawBadge(surface, portrait, middle);
  } else if (figure === 'ball') {
    surface.put(x, y, '▄', WHITE);
  } else if (figure === 'paddle') {
    drawBat(surface, { x: x - (PADDLE_COLUMNS >> 1), y, width: PADDLE_COLUMNS });
  } else if (figure === 'bomb') {
    drawShell(surface, middle);
  } else if (figure === 'ufo') {
    surface.text(x - 3, y, '▄▄   ▄▄', TEXT);
    surface.text(x - 1, y, '▀▀▀', GREEN, VIOLET);
  }
}
