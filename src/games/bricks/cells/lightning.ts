// The help that comes for a level's last bricks: a sight on one of them, and then a bolt.
import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, fillDots } from '../../../draw/cells/dots.ts';
import { CYAN, TEXT } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { centreOf, WALL_THICKNESS } from '../rules/board.ts';
import type { Scene } from './scene.ts';

/** The bolt's sideways steps, a dot of its height each, from the brick up. */
const ZIGZAG = [0, 0, 1, 1, 2, 0, -1, -1, 0, 1, -1, -2, -2, -1];
const BOLT_CORE = 0xe4fbff;

/** Behind the bricks: a thread from the ceiling, down which the bolt will come. */
export function drawLeader({ surface, projection }: Scene, mark: Box): void {
  const { x, y } = projection.cellOf(centreOf(mark));
  const ceiling = Math.floor(projection.y(WALL_THICKNESS) / DOTS_PER_CELL);
  for (let row = ceiling; row < y; row++) surface.put(x, row, '┆', CYAN);
}

export function drawSight(scene: Scene, mark: Box): void {
  const { surface, projection } = scene;
  const { x, width } = projection.dotsOf(mark);
  const { y } = projection.cellOf(centreOf(mark));
  const ink = isBlinkOn(scene) ? TEXT : CYAN;
  surface.text(x - 2, y, '»»', ink);
  surface.text(x + width, y, '««', ink);
}

export function drawLightning({ surface, projection }: Scene, target: Point): void {
  const { x, y } = projection.dotOf(target);
  for (let up = 0; y - up >= projection.y(WALL_THICKNESS); up++) {
    const middle = x + (ZIGZAG[up % ZIGZAG.length] ?? 0);
    fillDots(surface, { x: middle - 1, y: y - up, width: 3, height: 1 }, CYAN);
    surface.dot(middle, y - up, BOLT_CORE);
  }
}
