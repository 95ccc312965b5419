// A lane with round ends, in whole pixels. With no length it is a circle.
import type { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import type { Point } from '../../../engine/geometry.ts';

/** It starts at the origin. */
export interface Capsule {
  readonly heading: Point;
  readonly length: number;
  readonly radius: number;
}

/** Where a row of pixels enters and leaves the shape, if it meets it. */
function spanAt(
  { heading, length, radius }: Capsule,
  row: number,
): [left: number, right: number] | undefined {
  const y = row + 0.5;
  const crossings: number[] = [];
  for (const along of [0, length]) {
    const half = Math.sqrt(radius ** 2 - (y - heading.y * along) ** 2);
    if (half >= 0) crossings.push(heading.x * along - half, heading.x * along + half);
  }
  for (const aside of [-radius, radius]) {
    const along = (y - heading.x * aside) / heading.y;
    if (along > 0 && along < length) crossings.push(heading.x * along - heading.y * aside);
  }
  if (radius <= 0 || crossings.length === 0) return undefined;
  return [Math.round(Math.min(...crossings)), Math.round(Math.max(...crossings))];
}

/** With a `rim`, only so many pixels of its edge are painted. */
export function paintCapsule({ context }: PixelBrush, capsule: Capsule, shade: string, rim?: number): void {
  const { heading, length, radius } = capsule;
  const hollow = rim === undefined ? undefined : { heading, length, radius: radius - rim };
  const bottom = Math.max(0, heading.y * length) + radius;
  context.fillStyle = shade;
  for (let row = Math.floor(Math.min(0, heading.y * length) - radius); row < bottom; row++) {
    const outer = spanAt(capsule, row);
    if (!outer) continue;
    const [left, right] = outer;
    const [holeLeft, holeRight] = (hollow && spanAt(hollow, row)) ?? [right, right];
    context.fillRect(left, row, holeLeft - left, 1);
    if (holeRight < right) context.fillRect(holeRight, row, right - holeRight, 1);
  }
}
