import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { drawGhostShape, GHOST_LABEL } from '../../../draw/cells/ghost.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { GHOST_COLOUR } from '../../../draw/ghost.ts';
import { grid } from '../../../draw/letter-grid.ts';
import { CORAL, MUTED, TEXT } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { POWER_COLOURS } from '../look.ts';
import type { BricksState, PowerId } from '../rules/state.ts';
import type { Scene } from './scene.ts';

const STRIPE = 0x2589b5;
const GRAB_STRIPE = 0x7a4a12;
/** A power-up blinks for this long before it ends. */
const FADING_TICKS = ticksIn(2);
/** A paddle shorter than this, in columns, has no room for caps of its own colour. */
const MIN_CAPPED_COLUMNS = 5;
const SLAB = grid('#');

interface PaddleLook {
  readonly cap: Colour;
  readonly isSticky: boolean;
  readonly hasCannons: boolean;
}

const PLAIN: PaddleLook = { cap: CORAL, isSticky: false, hasCannons: false };

export function isShowing(scene: Scene, state: BricksState, power: PowerId): boolean {
  const timer = state.timers.find(({ id }) => id === power);
  return timer !== undefined && (timer.ticksLeft > FADING_TICKS || isBlinkOn(scene));
}

export function paddleLook(scene: Scene, state: BricksState): PaddleLook {
  const resized = (['E', 'S'] as const).find((power) => isShowing(scene, state, power));
  return {
    cap: resized ? POWER_COLOURS[resized] : CORAL,
    isSticky: isShowing(scene, state, 'G'),
    hasCannons: isShowing(scene, state, 'L'),
  };
}

export function drawPaddle({ surface, projection }: Scene, paddle: Box, look = PLAIN): void {
  const row = Math.round(projection.y(paddle.y) / DOTS_PER_CELL);
  // Its length is rounded apart from its place, or it would shiver as it moved.
  const left = Math.round(projection.x(paddle.x) * 2) / 2;
  const width = Math.max(2, Math.round(paddle.width * projection.scale.across));
  drawBat(surface, { x: left, y: row, width }, look);

  const [first, last] = [Math.ceil(left), Math.floor(left + width) - 1];
  if (projection.scale.down > DOTS_PER_CELL && width >= MIN_CAPPED_COLUMNS) {
    surface.text(first + 1, row + 1, '▀'.repeat(last - first - 1), MUTED);
  }
  if (look.hasCannons) for (const column of [first, last]) surface.put(column, row - 1, '▲', TEXT);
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
export function drawBat(surface: CellSurface, { x, y, width }: Omit<Box, 'height'>, look = PLAIN): void {
  const { cap, isSticky } = look;
  const [first, last] = [Math.ceil(x), Math.floor(x + width) - 1];
  const body = isSticky ? POWER_COLOURS.G : TEXT;
  for (let column = first; column <= last; column++) {
    surface.put(column, y, isSticky ? '≈' : '━', isSticky ? GRAB_STRIPE : STRIPE, body);
  }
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
