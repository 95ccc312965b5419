import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { drawGhostShape, GHOST_LABEL } from '../../../draw/cells/ghost.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GHOST_COLOUR } from '../../../draw/ghost.ts';
import { grid } from '../../../draw/letter-grid.ts';
import { MUTED, STEEL } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { BricksState } from '../rules/state.ts';
import { PLAIN_PADDLE } from './paddle-looks.ts';
import type { Scene } from './scene.ts';

/** A paddle shorter than this, in columns, has no room for caps of its own colour. */
const MIN_CAPPED_COLUMNS = 5;
const SLAB = grid('#');

export function drawPaddle({ surface, projection }: Scene, paddle: Box, look = PLAIN_PADDLE): void {
  const row = Math.round(projection.y(paddle.y) / DOTS_PER_CELL);
  // Its length is rounded apart from its place, or it would shiver as it moved.
  const left = Math.round(projection.x(paddle.x) * 2) / 2;
  const width = Math.max(2, Math.round(paddle.width * projection.scale.across));
  const [first, last] = [Math.ceil(left), Math.floor(left + width) - 1];
  const { above, beside, isGone } = look;
  if (isGone) {
    surface.text(first, row, '╌'.repeat(last - first + 1), STEEL);
    return;
  }

  drawBat(surface, { x: left, y: row, width }, look);
  if (projection.scale.down > DOTS_PER_CELL && width >= MIN_CAPPED_COLUMNS) {
    surface.text(first + 1, row + 1, '▀'.repeat(last - first - 1), MUTED);
  }
  if (above) {
    surface.put(first, row - 1, above.left, above.ink);
    surface.put(last, row - 1, above.right, above.ink);
  }
  if (beside) {
    surface.text(Math.floor(left) - beside.left.length, row, beside.left, beside.ink);
    surface.text(Math.ceil(left + width), row, beside.right, beside.ink);
  }
}

/** The ghost's power-ups are not known, so its paddle keeps the usual length. */
export function drawGhost(
  { surface, projection }: Scene,
  { x }: Point,
  { config, paddle }: BricksState,
): void {
  const row = Math.round(projection.y(paddle.y) / DOTS_PER_CELL);
  const width = Math.max(2, Math.round(config.medium_paddle_size * projection.scale.across));
  const left = Math.round(projection.x(x) - width / 2);
  drawGhostShape(surface, SLAB, { x: left, y: row * DOTS_PER_CELL, width, height: DOTS_PER_CELL });
  const spare = width - GHOST_LABEL.length;
  if (spare >= 0) surface.text(left + (spare >> 1), row, GHOST_LABEL, GHOST_COLOUR);
}

/** One row high. Its `x` may lie on half a column. */
export function drawBat(
  surface: CellSurface,
  { x, y, width }: Omit<Box, 'height'>,
  look = PLAIN_PADDLE,
): void {
  const { cap, body, stripe, stripeInk } = look;
  const [first, last] = [Math.ceil(x), Math.floor(x + width) - 1];
  for (let column = first; column <= last; column++) surface.put(column, y, stripe, stripeInk, body);
  const straddles = first !== x;
  if (straddles) {
    surface.put(first - 1, y, '▐', cap);
    surface.put(last + 1, y, '▌', cap);
  }
  if (width < MIN_CAPPED_COLUMNS) return;
  surface.put(first, y, ' ', cap, cap);
  surface.put(last, y, ' ', cap, cap);
  if (!straddles) {
    surface.put(first + 1, y, '▌', cap, body);
    surface.put(last - 1, y, '▐', cap, body);
  }
}
