// Where stamps lie, for pictures that are mended and not painted again.
import type { Box, Point } from '../../engine/geometry.ts';
import type { Sprite } from './sprite.ts';

/** A sprite in its place. */
export interface Placed extends Readonly<Point> {
  readonly sprite: Sprite;
  readonly size?: number;
}

export function isNear({ x, y, size = 1, sprite: { bounds } }: Placed, area: Box, margin: number): boolean {
  const left = x + bounds.x * size - area.x;
  const top = y + bounds.y * size - area.y;
  const isAcross = left < area.width + margin && left + bounds.width * size > -margin;
  return isAcross && top < area.height + margin && top + bounds.height * size > -margin;
}

/** The least box around them all, with a margin. */
export function areaOf(stamps: readonly Placed[], margin: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, size = 1, sprite } of stamps) {
    const { bounds } = sprite;
    left = Math.min(left, x + bounds.x * size - margin);
    top = Math.min(top, y + bounds.y * size - margin);
    right = Math.max(right, x + (bounds.x + bounds.width) * size + margin);
    bottom = Math.max(bottom, y + (bounds.y + bounds.height) * size + margin);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
