// A lane with round ends, in whole pixels. With no length it is a circle.
import type { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import type { Point } from '../../../engine/geometry.ts';

/** It starts at the origin. */
export interface Capsule {
  readonly heading: Point;
  readonly length: number;
  readonly radius: number;
}

/** Where a row of pixels enters the shape (-1) or leaves it (1). Infinite where it misses. */
function edgeAt({ heading, length, radius }: Capsule, row: number, way: number): number {
  if (radius <= 0) return -way * Infinity;
  const y = row + 0.5;
  const ends = Math.max(
    halfChord(radius, y),
    way * heading.x * length + halfChord(radius, y - heading.y * length),
  );
  const aside = -way * Math.sign(heading.y) * radius;
  const along = (y - heading.x * aside) / heading.y;
  const side = along > 0 && along < length ? way * (heading.x * along - heading.y * aside) : -Infinity;
  return Math.round(way * Math.max(ends, side));
}

function halfChord(radius: number, offset: number): number {
  return Math.abs(offset) <= radius ? Math.sqrt(radius ** 2 - offset ** 2) : -Infinity;
}

/** With a `rim`, only so many pixels of its edge are painted. */
export function paintCapsule({ context }: PixelBrush, capsule: Capsule, shade: string, rim?: number): void {
  const { heading, length, radius } = capsule;
  const hollow = { heading, length, radius: rim === undefined ? 0 : radius - rim };
  const bottom = Math.max(0, heading.y * length) + radius;
  context.fillStyle = shade;
  for (let row = Math.floor(Math.min(0, heading.y * length) - radius); row < bottom; row++) {
    const left = edgeAt(capsule, row, -1);
    const right = edgeAt(capsule, row, 1);
    if (left > right) continue;
    const holeLeft = Math.min(right, edgeAt(hollow, row, -1));
    const holeRight = Math.max(holeLeft, edgeAt(hollow, row, 1));
    context.fillRect(left, row, holeLeft - left, 1);
    if (holeRight < right) context.fillRect(holeRight, row, right - holeRight, 1);
  }
}
