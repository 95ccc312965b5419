// What flies through the field besides the ball and capsules: laser bolts and bombs.

import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { AMBER, CORAL, TEXT } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { isSmall, type Scene } from './scene.ts';

const BOLT_TAIL = 0xb83552;
const BOMB_SHELL = 0xe0304e;

export function drawBolt({ surface, projection }: Scene, tip: Point): void {
  const { x, y } = projection.cellOf(tip);
  surface.put(x, y, '┃', CORAL);
  if (projection.scale.down > DOTS_PER_CELL) surface.put(x, y + 1, '│', BOLT_TAIL);
}

/** Centred on a cell. Its pointed ends tell it from a capsule. */
export function drawShell(surface: CellSurface, { x, y }: Point): void {
  surface.text(x - 1, y, '◄ ►', BOMB_SHELL);
  surface.put(x, y, '!', TEXT, BOMB_SHELL);
}

export function drawBomb(scene: Scene, place: Point): void {
  const { surface, projection } = scene;
  const { x, y } = projection.cellOf(place);
  drawShell(surface, { x, y });
  if (isSmall(scene)) return;
  surface.put(x, y - 1, 'Y', BOMB_SHELL);
  surface.put(x, y + 1, '▼', BOMB_SHELL);
}

/** Marks the floor where a bomb will land. */
export function drawBombWarning(scene: Scene, bomb: Point): void {
  const { surface, projection } = scene;
  const { x, y } = projection.cellOf({ x: bomb.x, y: projection.board.paddleRow });
  surface.text(x - 1, y, '›×‹', isBlinkOn(scene) ? AMBER : CORAL);
}
